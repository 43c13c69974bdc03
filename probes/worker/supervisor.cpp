#include "probes/worker/supervisor.h"

#include "probes/protocol/pipes.h"
#include "probes/worker/machine.h"
#include "probes/worker/search.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <format>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

namespace culprit::probe {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using How = Broken::How;

constexpr int protocolDescriptor = 3;
constexpr int tickMilliseconds = 20;
constexpr std::size_t longestLine = 4096;
/// This much of the start of what libraries print is passed on, and as much of its end.
constexpr std::size_t printedLimit = 2048;
/// Giving a large GPU's memory back takes a moment, and the next trial must not find it in use.
constexpr auto patienceAfterDone = 10s;
constexpr auto patienceAfterKill = 250ms;

volatile std::sig_atomic_t stopped = 0;

[[noreturn]] void fail(const char* call) {
    std::perror(call);
    std::_Exit(EXIT_FAILURE);
}

std::string newRunName() {
    std::array<unsigned char, 4> bytes{};
    const Descriptor random(::open("/dev/urandom", O_RDONLY | O_CLOEXEC));
    if (::read(random.number(), bytes.data(), bytes.size()) != std::ssize(bytes))
        return std::format("{}:{}", hostName(), Clock::now().time_since_epoch().count());
    std::string name;
    for (const unsigned char byte : bytes)
        name += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    return name;
}

Hello helloFor(Invocation invocation) {
    invocation.python = invocation.libraries = "";
    Hello hello{.host = hostName()};
    for (const std::string& argument : toArguments(invocation))
        hello.asked += (hello.asked.empty() ? "" : " ") + argument;
    return hello;
}

/// The parent's side of one trial.
class Watch {
public:
    explicit Watch(const Invocation& invocation) : m_invocation(invocation) {}

    void run(Probe probe, int number, int& wanted) {
        if (!m_printed.reader || !m_protocol.reader)
            fail("pipe");
        send(helloFor(m_invocation));
        const pid_t parent = ::getpid();
        m_child = ::fork();
        if (m_child < 0)
            fail("fork");
        if (m_child == 0)
            beChild(probe, number, wanted, parent);
        ::setpgid(m_child, m_child);
        m_protocol.writer = Descriptor();
        m_printed.writer = Descriptor();

        const std::optional<Broken> broken = follow();
        ::kill(-m_child, SIGKILL);
        // A hung driver can make a process unkillable, so it is not waited for long.
        const auto limit = Clock::now() + (broken ? patienceAfterKill : patienceAfterDone);
        while (::waitpid(m_child, nullptr, WNOHANG) == 0 && Clock::now() < limit)
            ::usleep(1000);
        listen(0);
        sendPrinted(m_lastPrinted);
        relay(m_heldBack);
        send(broken ? WorkerMessage(*broken) : WorkerMessage(Done{}));
    }

private:
    [[noreturn]] void beChild(Probe probe, int number, int& wanted, pid_t parent) {
        ::setpgid(0, 0);
        ::prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (::getppid() != parent)
            std::_Exit(EXIT_FAILURE);
        for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
            std::signal(signal, SIG_DFL);
        ::dup2(m_printed.writer.number(), STDOUT_FILENO);
        ::dup2(m_printed.writer.number(), STDERR_FILENO);
        ::dup3(m_protocol.writer.number(), protocolDescriptor, O_CLOEXEC);
        std::setvbuf(stdout, nullptr, _IONBF, 0); // a library's last words must not die in a buffer

        Channel channel(protocolDescriptor, m_run);
        reportSystem(channel);
        if (auto folders = findChosenFolders(channel, m_invocation)) {
            Trial trial{channel, m_invocation, number, wanted, std::move(*folders)};
            probe(trial);
        }
        channel.send(Done{});
        std::_Exit(EXIT_SUCCESS); // the exit handlers of a broken driver can hang
    }

    /// Nothing if the trial reached its end.
    std::optional<Broken> follow() {
        const int seconds = std::clamp(m_invocation.timeout.value_or(standardTimeout), 1, 86'400);
        const auto start = m_lastHeard = Clock::now();
        while (true) {
            // These three come before listening, so that all that the child said until then is heard.
            siginfo_t end{};
            ::waitid(P_PID, static_cast<id_t>(m_child), &end, WEXITED | WNOHANG | WNOWAIT);
            const bool mustStop = stopped != 0;
            const auto now = Clock::now();
            const bool heard = listen(end.si_pid != 0 || mustStop ? 0 : tickMilliseconds);
            if (m_done)
                return std::nullopt;
            if (m_unreadable)
                return Broken{How::unreadable, 0, m_unreadable->substr(0, 100)};
            if (end.si_pid != 0 && !heard)
                return Broken{end.si_code == CLD_EXITED ? How::exited : How::signalled, end.si_status};
            if (mustStop)
                return Broken{How::stopped};
            if (now - m_lastHeard >= std::chrono::seconds(seconds))
                return Broken{How::timedOut, seconds};
            if (now - start >= std::chrono::seconds(seconds * timeoutsPerProbe))
                return Broken{How::timedOut, seconds * timeoutsPerProbe};
        }
    }

    /// True if there was more of the protocol.
    bool listen(int milliseconds) {
        std::array polled{pollfd{.fd = m_protocol.reader.number(), .events = POLLIN},
                          pollfd{.fd = m_printed.reader.number(), .events = POLLIN}, pollfd{.fd = STDOUT_FILENO}};
        ::poll(polled.data(), polled.size(), milliseconds);
        if (polled[2].revents != 0)
            stopped = 1;
        takePrinted(readFrom(m_printed.reader, polled[1]));
        const std::string bytes = readFrom(m_protocol.reader, polled[0]);
        m_line += bytes;
        for (std::size_t end = 0; !m_done && !m_unreadable && (end = m_line.find('\n')) != std::string::npos;) {
            takeLine(m_line.substr(0, end + 1));
            m_line.erase(0, end + 1);
        }
        if (m_line.size() > longestLine && !m_unreadable)
            m_unreadable = m_line;
        return !bytes.empty();
    }

    void takeLine(const std::string& line) {
        if (!line.starts_with(messageStart) || !line.ends_with(std::format("{}\"}}\n", m_run))) {
            m_unreadable = line.substr(0, line.size() - 1);
            return;
        }
        m_lastHeard = Clock::now();
        m_done = line == encode(Done{}, m_run);
        const bool announces = line.contains(R"("state":"running")");
        if (m_invocation.brief && line.starts_with(std::format("{}step", messageStart)))
            m_heldBack = announces ? line : "";
        if (!m_done && !(m_invocation.brief && announces))
            relay(line);
    }

    void takePrinted(std::string_view bytes) {
        const std::size_t early = std::min(bytes.size(), printedLimit - m_printedSoFar);
        m_printedSoFar += early;
        sendPrinted(bytes.substr(0, early));
        m_lastPrinted += bytes.substr(early);
        if (m_lastPrinted.size() > printedLimit)
            m_lastPrinted.replace(0, m_lastPrinted.size() - printedLimit + 8, "\n[...]\n");
    }

    void sendPrinted(std::string_view bytes) const {
        for (std::size_t size = 0; !bytes.empty(); bytes.remove_prefix(size)) {
            size = std::min<std::size_t>(bytes.size(), 250);
            for (int step = 0; step < 3 && size < bytes.size() && (bytes[size] & 0xC0) == 0x80; ++step)
                ++size; // to the end of the character
            send(Printed{std::string(bytes.substr(0, size))});
        }
    }

    void send(const WorkerMessage& message) const { relay(encode(message, m_run)); }
    static void relay(std::string_view line) {
        if (!writeAll(STDOUT_FILENO, line))
            stopped = 1;
    }

    const Invocation& m_invocation;
    std::string m_run = newRunName();
    /// Opened first, so that the protocol's writer is never the descriptor that it is moved to.
    Pipe m_printed = openPipe();
    Pipe m_protocol = openPipe();
    pid_t m_child = 0;
    Clock::time_point m_lastHeard;
    std::string m_line;
    std::string m_heldBack;
    std::string m_lastPrinted;
    std::size_t m_printedSoFar = 0;
    std::optional<std::string> m_unreadable;
    bool m_done = false;
};

} // namespace

void prepareToSupervise() {
    struct sigaction action{};
    action.sa_handler = [](int) { stopped = 1; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        ::sigaction(signal, &action, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    ::prctl(PR_SET_PDEATHSIG, SIGTERM);
    ::prctl(PR_SET_NAME, "culprit-probe"); // a copy that a launcher brought has no file name
    const rlimit none{};
    ::setrlimit(RLIMIT_CORE, &none);
}

void supervise(Probe probe, const Invocation& invocation) {
    void* shared = ::mmap(nullptr, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        fail("mmap");
    int& wanted = *static_cast<int*>(shared) = 1;
    for (int number = 0; number < std::min(wanted, deviceLimit) && stopped == 0; ++number)
        Watch(invocation).run(probe, number, wanted);
    if (stopped != 0)
        std::_Exit(EXIT_FAILURE);
}

} // namespace culprit::probe
