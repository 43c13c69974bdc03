#include "probes/protocol/pipes.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fcntl.h>

namespace culprit::probe {

Pipe openPipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0)
        ends = {-1, -1};
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

std::string readFrom(Descriptor& pipe, const pollfd& polled) {
    if (polled.revents == 0)
        return {};
    std::string bytes(64 * 1024, '\0');
    const ssize_t count = ::read(pipe.number(), bytes.data(), bytes.size());
    if (count == 0 || (count < 0 && errno != EINTR))
        pipe = Descriptor();
    bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
    return bytes;
}

} // namespace culprit::probe
