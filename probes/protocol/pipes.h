#pragma once

#include "core/base/descriptor.h"

#include <poll.h>
#include <string>

namespace culprit::probe {

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

/// Its ends are closed on exec. If it fails it has none, and errno says why.
Pipe openPipe();

/// What poll() found waiting. Closes `pipe` at its end, after which poll() passes over it.
std::string readFrom(Descriptor& pipe, const pollfd& polled);

} // namespace culprit::probe
