#include "core/job/tally.h"

#include "core/base/text.h"

namespace culprit::job {

using lines::Sign;

Mark Mark::of(const lines::Line& line, Sign sign) {
    std::string_view counter = line.body;
    if (sign == Sign::bar) // its clock and rate move even when it stands still
        cutTail(counter, " [");
    return {.counter = sign == Sign::step || sign == Sign::bar ? static_cast<std::uint32_t>(stableHash(counter)) : 0,
            .time = line.time,
            .stream = line.stream,
            .size = static_cast<std::uint16_t>(std::min<std::size_t>(line.body.size(), UINT16_MAX)),
            .sign = sign,
            .logged = !line.stamp.empty()};
}

bool Tally::advances(const Mark& mark) {
    if (std::ranges::contains(m_recent, mark.counter))
        return false;
    std::shift_right(m_recent.begin(), m_recent.end(), 1);
    m_recent[0] = mark.counter;
    return true;
}

void Tally::add(const Mark& mark, Location place) {
    const Sign sign = mark.sign;
    output.lines += sign == Sign::bar ? 0 : 1;
    output.loggedLines += mark.logged ? 1 : 0;
    output.prompt = output.prompt || sign == Sign::prompt;
    if ((sign == Sign::step || sign == Sign::bar) && advances(mark)) {
        ++(sign == Sign::bar ? output.bars : mark.logged ? output.loggedSteps : output.printedSteps);
        output.printedBytes += sign == Sign::step && !mark.logged ? mark.size : 0;
        output.step = place;
        if (mark.time.known() && !m_latest.known())
            m_latest = mark.time;
        else if (mark.time.known())
            output.seconds = std::max(output.seconds, static_cast<std::int32_t>((m_latest - mark.time) / 1000));
    }
    m_full = m_full || output.outlastsGrace();
}

} // namespace culprit::job
