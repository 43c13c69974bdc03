#include "core/job/tally.h"

#include "core/base/text.h"

namespace culprit::job {

bool Tally::advances(const lines::Line& line) {
    std::string_view counter = line.body;
    if (line.progressBar) // its clock and rate move even when it stands still
        cutTail(counter, " [");
    const std::uint64_t hash = stableHash(counter);
    if (std::ranges::contains(m_recent, hash))
        return false;
    std::shift_right(m_recent.begin(), m_recent.end(), 1);
    m_recent[0] = hash;
    return true;
}

void Tally::add(const lines::Line& line, lines::Sign sign) {
    using Sign = lines::Sign;
    const bool logged = !line.stamp.empty();
    output.lines += sign == Sign::bar ? 0 : 1;
    output.loggedLines += logged ? 1 : 0;
    output.prompt = output.prompt || sign == Sign::prompt;
    if ((sign == Sign::step || sign == Sign::bar) && advances(line)) {
        ++(sign == Sign::bar ? output.bars : logged ? output.loggedSteps : output.printedSteps);
        output.printedBytes += sign == Sign::step && !logged ? static_cast<std::uint32_t>(line.body.size()) : 0;
        output.step = Location{line.file, line.number};
        if (line.time.known() && !m_latest.known())
            m_latest = line.time;
        else if (line.time.known())
            output.seconds = std::max(output.seconds, static_cast<std::int32_t>((m_latest - line.time) / 1000));
    }
    m_full = m_full || output.outlastsGrace();
}

} // namespace culprit::job
