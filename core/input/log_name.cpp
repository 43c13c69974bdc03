#include "core/input/log_name.h"

#include "core/base/pattern.h"
#include "core/base/text.h"

#include <map>
#include <numeric>
#include <set>

namespace culprit {
namespace {

/// What a name would mean if it were that of a rotated part.
struct Part {
    enum class Mark : std::uint8_t { number, date, innerDate, none };

    std::string series;
    Mark mark = Mark::none;
    int number = 0;
    std::string date;

    /// The lower, the older.
    auto age() const { return std::tuple(mark == Mark::none, -number, std::string_view(date)); }
};

/// train.log.2, train.log-20250303, train.log.2025-03-03_10, and loguru's train.2025-03-03_10-00-00_123456.log.
Part partOf(std::string_view name) {
    static const Pattern dated(R"(^(.*[^/])[._-](20\d\d-?[01]\d-?[0-3]\d(?:[T_-][\d._-]*\d)?)(\.[a-z]{3})?$)");
    std::string_view plain = withoutCompression(name);
    if (const auto match = contains(plain, "20") ? dated.search(plain) : std::nullopt)
        return {.series = std::string((*match)[1]).append((*match)[3]),
                .mark = (*match)[3].empty() ? Part::Mark::date : Part::Mark::innerDate,
                .date = std::string((*match)[2])};
    const std::string_view tail = cutTail(plain, ".").value_or("");
    if (const auto number = parseInt(tail); number >= 0 && tail.size() <= 3)
        return {.series = std::string(plain), .mark = Part::Mark::number, .number = number.value_or(0)};
    return {.series = std::string(withoutCompression(name))};
}

bool hasLogExtension(std::string_view name) {
    return endsWithAny(name, {".log", ".out", ".err", ".txt"});
}

/// Ranks count from 0, and are all compressed or none. A rotated log has its newest part, or is compressed or dated.
std::vector<Part> partsOf(std::span<const std::string_view> names) {
    std::vector<Part> parts;
    std::set<std::string> whole;
    std::set<std::string> ofRanks;
    std::set<std::string> rotated;
    std::set<std::string> plainFirst;
    std::set<std::string> packed;
    for (const std::string_view name : names) {
        const Part& part = parts.emplace_back(partOf(name));
        if (part.mark == Part::Mark::number && withoutCompression(name) != name)
            packed.insert(part.series);
        else if (part.mark == Part::Mark::number && part.number == 0)
            plainFirst.insert(part.series);
        if (part.mark == Part::Mark::none)
            whole.insert(part.series);
        else if (part.mark == Part::Mark::number && part.number == 0)
            ofRanks.insert(part.series);
        else if (hasLogExtension(part.series) && (part.mark == Part::Mark::date || (part.mark == Part::Mark::number &&
                                                                                    withoutCompression(name) != name)))
            rotated.insert(part.series);
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const std::string& series = parts[index].series;
        const bool areRanks = ofRanks.contains(series) && !(plainFirst.contains(series) && packed.contains(series));
        if (areRanks || (!whole.contains(series) && !rotated.contains(series)))
            parts[index] = {.series = std::string(withoutCompression(names[index]))};
    }
    return parts;
}

/// job.out and job.err, job.log and job.err, stdout.log and stderr.log, out/1.txt and err/1.txt, job.o12 and job.e12.
LogName withWriter(std::string series) {
    static const Pattern word(R"((?i)(^|[/._-])(?:(?:std)?(?:out|err)|output|error)s?($|[/._-]))");
    static const Pattern batch(R"(\.(?:[oe](\d*(?:[.-]\d+)?)|OU|ER|log|txt)$)");
    std::string writer = word.replaceAll(word.replaceAll(series, "\\1\\2"), "\\1\\2"); // neighbours share a dot
    writer = batch.replaceAll(writer, ".\\1");
    while (endsWithAny(writer, {".", "_", "-"}))
        writer.pop_back();
    return {std::move(series), std::move(writer)};
}

} // namespace

std::string_view withoutCompression(std::string_view name) {
    return endsWithAny(name, {".gz", ".bz2", ".xz", ".zst"}) ? name.substr(0, name.rfind('.')) : name;
}

LogName logNameOf(std::string_view name) {
    Part part = partOf(name);
    const bool isPart = hasLogExtension(part.series) && (part.mark == Part::Mark::date || part.number > 0);
    return withWriter(isPart ? std::move(part.series) : std::string(withoutCompression(name)));
}

std::vector<LogName> logNamesOf(std::span<const std::string_view> names) {
    std::vector<LogName> all;
    for (Part& part : partsOf(names))
        all.push_back(withWriter(std::move(part.series)));
    return all;
}

std::vector<std::size_t> rotationOrder(std::span<const std::string_view> names) {
    const std::vector<Part> parts = partsOf(names);
    std::map<std::string_view, std::size_t> firstOfSeries;
    std::vector<std::size_t> places;
    places.reserve(parts.size());
    for (const Part& part : parts)
        places.push_back(firstOfSeries.try_emplace(part.series, places.size()).first->second);
    std::vector<std::size_t> order(names.size());
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t index) { return std::pair(places[index], parts[index].age()); });
    return order;
}

} // namespace culprit
