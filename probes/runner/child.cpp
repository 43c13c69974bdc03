#include "probes/runner/child.h"

#include "probes/protocol/pipes.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <functional>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <thread>

namespace culprit::probe {
namespace {

using namespace std::chrono_literals;

/// How long a killed child may take to go before it is left to a thread.
constexpr auto patienceAfterKill = 250ms;

/// This process's environment, with `settings` on top.
std::vector<std::string> environmentWith(std::vector<std::string> settings) {
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view inherited = *entry;
        const std::string_view name = inherited.substr(0, inherited.find('=') + 1);
        if (std::ranges::none_of(settings, [&](const std::string& setting) { return setting.starts_with(name); }))
            settings.emplace_back(inherited);
    }
    return settings;
}

std::vector<char*> pointersTo(std::vector<std::string>& strings) {
    std::vector<char*> pointers(strings.size() + 1);
    std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
    return pointers;
}

/// Leaves the child unreaped, so that its number cannot pass to a stranger. Nothing if it is not ours any more, which
/// happens in a process that ignores SIGCHLD.
std::optional<siginfo_t> stateOf(pid_t pid) {
    siginfo_t state{};
    if (::waitid(P_PID, static_cast<id_t>(pid), &state, WEXITED | WNOHANG | WNOWAIT) != 0)
        return std::nullopt;
    return state;
}

void reapLater(pid_t pid) noexcept {
    try {
        std::thread([pid] {
            while (::waitpid(pid, nullptr, 0) < 0 && errno == EINTR) {
            }
        }).detach();
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): it stays a zombie until this process ends
    }
}

} // namespace

std::string signalName(int signal) {
    const char* name = ::sigabbrev_np(signal);
    return name != nullptr ? std::string("SIG") + name : "signal " + std::to_string(signal);
}

Child::Child(std::vector<std::string> command, std::vector<std::string> settings, const ChildOptions& options)
    : m_grace(options.grace) {
    std::vector<std::string> environment = environmentWith(std::move(settings));
    const std::vector<char*> arguments = pointersTo(command);
    const std::vector<char*> variables = pointersTo(environment);
    // In this order, so that the second writer is never descriptor 1, even if this process has closed its own.
    Pipe standard = openPipe();
    Pipe error = openPipe();
    if (!standard.reader || !error.reader)
        throw std::system_error(errno, std::generic_category());

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    if (options.input >= 0)
        ::posix_spawn_file_actions_adddup2(&actions, options.input, STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, standard.writer.number(), STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, (options.mergesError ? standard : error).writer.number(),
                                       STDERR_FILENO);
    if (options.input < 0)
        ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addclosefrom_np(&actions, STDERR_FILENO + 1);

    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t signals;
    ::sigemptyset(&signals);
    ::posix_spawnattr_setsigmask(&attributes, &signals);
    ::sigfillset(&signals);
    ::posix_spawnattr_setsigdefault(&attributes, &signals);
    // Without a terminal, ssh says that it needs a password, where in a background group it would wait for ever.
    // A C library from before 2017 can give only the group.
    constexpr short signalFlags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF;
    constexpr short ownSession = 0x80;
    if (::posix_spawnattr_setflags(&attributes, ownSession | signalFlags) != 0)
        ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | signalFlags);

    const int failure = ::posix_spawnp(&m_pid, arguments[0], &actions, &attributes, arguments.data(), variables.data());
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (failure != 0)
        throw std::system_error(failure, std::generic_category());
    m_standard = std::move(standard.reader);
    m_error = std::move(error.reader);
}

Child::~Child() {
    if (!stateOf(m_pid))
        return;
    while (!exit() && askToEnd())
        read(5ms); // it may have to write before it can end
    ::kill(-m_pid, SIGKILL);
    std::ranges::for_each(m_descendants, killIfAlive);
    ::kill(m_pid, SIGKILL); // in case it has left its group
    const auto limit = std::chrono::steady_clock::now() + patienceAfterKill;
    while (::waitpid(m_pid, nullptr, WNOHANG) == 0) {
        if (std::chrono::steady_clock::now() >= limit) {
            reapLater(m_pid);
            return;
        }
        std::this_thread::sleep_for(1ms);
    }
}

bool Child::noteDescendants() {
    std::erase_if(m_descendants, std::not_fn(isAlive));
    for (Process& process : descendantsOf(m_pid))
        if (!std::ranges::contains(m_descendants, process.pid, &Process::pid))
            m_descendants.push_back(std::move(process));
    return !m_descendants.empty();
}

bool Child::askToEnd() {
    const auto now = std::chrono::steady_clock::now();
    if (!m_graceEnd) {
        m_graceEnd = now + m_grace;
        noteDescendants(); // torchrun, for one, gives each worker a session of its own
        ::kill(-m_pid, SIGTERM);
    }
    return now < m_graceEnd;
}

Child::Output Child::read(std::chrono::milliseconds patience) {
    std::array polled{pollfd{.fd = m_standard.number(), .events = POLLIN},
                      pollfd{.fd = m_error.number(), .events = POLLIN}};
    ::poll(polled.data(), polled.size(), static_cast<int>(patience.count()));
    return {.standard = readFrom(m_standard, polled[0]), .error = readFrom(m_error, polled[1])};
}

std::optional<Child::Exit> Child::exit() const {
    const auto state = stateOf(m_pid);
    if (!state)
        return Exit{};
    if (state->si_pid == 0)
        return std::nullopt;
    return state->si_code == CLD_EXITED ? Exit{.status = state->si_status} : Exit{.signal = state->si_status};
}

} // namespace culprit::probe
