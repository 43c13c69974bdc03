#include "core/job/reruns.h"

#include "core/base/shape.h"
#include "core/job/backward_lines.h"
#include "core/lines/work.h"

#include <ranges>

namespace culprit::job {
namespace {

constexpr std::size_t linesOfOpening = 3;
constexpr std::size_t shortestOpening = 12;
constexpr std::size_t mostGapsRead = 100;

bool mayOpen(const lines::Line& line) {
    return line.body.size() >= shortestOpening && lines::signOf(line) == lines::Sign::output;
}

/// The shapes of the first lines before `end` that are neither steps nor chores.
std::vector<std::uint64_t> openingBefore(const Findings& findings, Location end) {
    std::vector<std::uint64_t> shapes;
    for (LineNumber floor{0}; shapes.size() < linesOfOpening && floor + 1 < end.line;) {
        const LineNumber last = std::min(floor + (std::to_underlying(floor) + 64), end.line + -1);
        BackwardLines lines(findings, end.file);
        lines.skipTo(last);
        const auto known = std::ssize(shapes);
        while (lines.next(floor)) {
            const lines::Line& line = lines.pieces().front();
            if (line.body.starts_with("usage: ")) // from here on they are a part of the error
                shapes.resize(static_cast<std::size_t>(known));
            else if (mayOpen(line))
                shapes.push_back(hashOfShape(line.body));
        }
        std::reverse(shapes.begin() + known, shapes.end());
        floor = last;
    }
    shapes.resize(std::min(shapes.size(), linesOfOpening));
    return shapes;
}

} // namespace

void findReruns(const Findings& findings, std::span<Observation* const> observations) {
    const auto first = std::ranges::find_if(observations, &Observation::stands);
    std::optional<std::vector<std::uint64_t>> opening;
    const Observation* next = nullptr;
    std::size_t gaps = 0;
    for (Observation* one : std::views::reverse(observations) | std::views::filter(&Observation::stands)) {
        const Observation* after = std::exchange(next, one);
        if ((one->untilNext.lines == 0 && !one->hasDetails) || one->untilNext.outlastsGrace() || one->pasted ||
            ++gaps > mostGapsRead)
            continue;
        if (!opening)
            opening = openingBefore(findings, (*first)->place);
        BackwardLines lines(findings, one->place.file);
        lines.includeBlocks(); // the next run's first lines may have been taken for a part of the message
        if (after != nullptr && after->place.file == one->place.file)
            lines.skipTo(after->place.line);
        std::vector<std::uint64_t> unseen = *opening;
        while (!unseen.empty() && lines.next(one->place.line))
            std::erase(unseen, hashOfShape(lines.pieces().front().body));
        one->untilNext.anew = unseen.size() < opening->size();
        one->untilNext.allAnew = unseen.empty() && opening->size() == linesOfOpening;
    }
}

} // namespace culprit::job
