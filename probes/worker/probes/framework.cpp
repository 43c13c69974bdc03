// Runs framework.py in the user's interpreter, and passes on what it says as steps and facts.
#include "framework_script.h"
#include "probes/protocol/pipes.h"
#include "probes/protocol/vocabulary.h"
#include "probes/worker/machine.h"
#include "probes/worker/probes/probes.h"
#include "probes/worker/say.h"

#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <format>
#include <map>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace culprit::probe {
namespace {

/// The one that the user picked, or that of the environment that they picked, or else that of the search path.
std::string interpreterFor(const Invocation& invocation) {
    if (!invocation.python.empty())
        return invocation.python;
    return invocation.libraries.empty() ? "python3" : invocation.libraries + "/bin/python";
}

[[noreturn]] void runScript(const Trial& trial, const std::string& python, int descriptor) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::fcntl(descriptor, F_SETFD, 0);
    ::execlp(python.c_str(), python.c_str(), "-u", "-c", frameworkScript, std::to_string(descriptor).c_str(),
             trial.input("framework").c_str(), trial.input("extensions").c_str(), trial.input("type").c_str(),
             std::to_string(trial.invocation.device.value_or(0)).c_str(), nullptr);
    writeAll(descriptor, std::format("unavailable\t{}: {}\ndone\n", python, std::strerror(errno)));
    ::_exit(127);
}

/// Empty for a key that the script does not have.
std::string labelOfScriptFact(std::string_view key) {
    static const std::map<std::string_view, std::string> labels{{"python", "Python"},
                                                                {"pytorch", "PyTorch"},
                                                                {"jax", "JAX"},
                                                                {"tensorflow", "TensorFlow"},
                                                                {"cuda", "CUDA"},
                                                                {"rocm", "ROCm"},
                                                                {"cudnn", "cuDNN"},
                                                                {"nccl", "NCCL"},
                                                                {"gpu", "GPU"},
                                                                {"abi", "C++ ABI"},
                                                                {"cudnn-built", say("Built for cuDNN")},
                                                                {"architectures", say("Built for")},
                                                                {"compute-capability", say("Compute capability")},
                                                                {"gpu-support", say("GPU support")},
                                                                {"extension", say("Extension")},
                                                                {"library", say("Loaded")}};
    const auto label = labels.find(key);
    return label != labels.end() ? label->second : "";
}

class ScriptListener {
public:
    explicit ScriptListener(Channel& channel) : m_channel(channel), m_step(channel.announce(steps::python)) {}

    /// False if the script ended before it was done.
    bool listenTo(Descriptor& pipe) {
        for (std::string pending; pipe;) {
            pending += readFrom(pipe, {.revents = POLLIN});
            for (std::size_t end = 0; (end = pending.find('\n')) != std::string::npos; pending.erase(0, end + 1)) {
                if (pending.starts_with("done"))
                    return true;
                take(itemsOf(std::string_view(pending).substr(0, end), '\t'));
            }
        }
        return false;
    }

    /// An interpreter that cannot even start the script is no fault of the framework.
    void reportDeath(int status) {
        if (!m_step)
            m_step = m_channel.announce("ask the framework");
        const bool signalled = WIFSIGNALED(status);
        const bool fromOutside = signalled && (WTERMSIG(status) == SIGKILL || WTERMSIG(status) == SIGTERM);
        end(m_step->call == steps::python || fromOutside ? Step::State::unavailable : Step::State::failed,
            signalled ? std::format("Python died: {}", ::strsignal(WTERMSIG(status)))
                      : std::format("Python exited with status {}", WEXITSTATUS(status)));
    }

private:
    void take(std::vector<std::string_view> fields) {
        fields.resize(3);
        if (const std::string label = labelOfScriptFact(fields[1]); fields[0] == "fact" && !label.empty())
            m_channel.send(Fact{std::string(fields[1]), label, std::string(fields[2])});
        if (fields[0] == "begin" && !m_step)
            m_step = m_channel.announce(fields[1]);
        for (const Step::State state : {Step::State::succeeded, Step::State::failed, Step::State::unavailable})
            if (fields[0] == nameOf(state) && m_step)
                end(state, fields[1]);
    }

    void end(Step::State state, std::string_view detail) {
        m_step->state = state;
        m_step->detail = detail;
        m_channel.send(*std::exchange(m_step, std::nullopt));
    }

    Channel& m_channel;
    std::optional<Step> m_step; ///< that is running
};

} // namespace

void frameworkProbe(Trial& trial) {
    if (hasGpuFiles())
        trial.channel.send(Fact{"gpu-files", say("GPU device files"), "present"});
    ScriptListener listener(trial.channel);
    Pipe answers = openPipe();
    const pid_t child = answers.reader ? ::fork() : -1;
    if (child == 0)
        runScript(trial, interpreterFor(trial.invocation), answers.writer.number());
    answers.writer = Descriptor();
    if (listener.listenTo(answers.reader))
        return;
    int status = 0;
    if (child > 0)
        ::waitpid(child, &status, 0);
    listener.reportDeath(status);
}

} // namespace culprit::probe
