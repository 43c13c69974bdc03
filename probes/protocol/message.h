#pragma once

#include "probes/protocol/step.h"

#include <variant>

/// What the worker tells the runner, as one JSON object on each line:
///
///     {"type":"hello","version":1,"host":"node3","asked":"init","run":"5c1e09aa"}
///     {"type":"step","index":0,"call":"cuInit","state":"running","run":"5c1e09aa"}
///     {"type":"step","index":0,"call":"cuInit","state":"succeeded","run":"5c1e09aa"}
///     {"type":"fact","key":"driver","label":"Driver","value":"550.54.15","run":"5c1e09aa"}
///     {"type":"done","run":"5c1e09aa"}
///
/// Each step comes twice, before and after its call, so that a hang or an abort names the call. "run" tells apart the
/// probes whose lines a launcher has mixed. A line is shorter than the 1,024 bytes that srun keeps together.
namespace culprit::probe {

inline constexpr int protocolVersion = 1;
inline constexpr std::string_view messageStart = R"({"type":")";

struct Hello {
    int version = protocolVersion;
    std::string host;
    std::string asked; ///< the invocation's arguments but its paths, separated by blanks
};
/// Some of what the libraries printed.
struct Printed {
    std::string text;
};
struct Done {};
/// Comes in place of Done.
struct Broken {
    enum class How : std::uint8_t { exited, signalled, timedOut, unreadable, stopped };
    How how = How::exited;
    int number = 0;   ///< the exit status, the signal, or the seconds
    std::string text; ///< what was unreadable
};

std::string_view nameOf(Broken::How how);

using WorkerMessage = std::variant<Hello, Step, Fact, Printed, Done, Broken>;

/// One line, with its newline.
std::string encode(const WorkerMessage& message, std::string_view run = {});

/// Nothing if `line` is not a message. Only the runner links these two.
std::optional<WorkerMessage> decode(std::string_view line);
/// Its "run"; nothing if `line` is no JSON object.
std::optional<std::string> runOf(std::string_view line);

} // namespace culprit::probe
