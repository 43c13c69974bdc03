#pragma once

#include "core/base/descriptor.h"

#include <poll.h>
#include <string>
#include <string_view>

namespace culprit::probe {

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

/// Its ends are closed on exec. If it fails it has none, and errno says why.
Pipe openPipe();

/// What poll() found waiting. Closes `pipe` at its end, after which poll() passes over it.
std::string readFrom(Descriptor& pipe, const pollfd& polled);

/// To a pipe or a file. If it fails, errno says why.
bool writeAll(int descriptor, std::string_view bytes);

} // namespace culprit::probe
