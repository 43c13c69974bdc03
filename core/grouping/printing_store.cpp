#include "core/grouping/printing_store.h"

#include <algorithm>
#include <bit>

namespace culprit::grouping {

void PrintingStore::add(const Printing& printing) {
    if (m_kept.size() < keptAtStart) {
        m_kept.push_back(printing);
    } else if (m_latest.size() < keptAtEnd) {
        m_latest.push_back(printing);
    } else {
        keepIfOutermost(m_latest[m_oldest]);
        m_latest[m_oldest] = printing;
        m_oldest = (m_oldest + 1) % keptAtEnd;
    }
}

void PrintingStore::keepIfOutermost(const Printing& printing) {
    std::uint64_t key = 0;
    for (const std::uint64_t part :
         {std::uint64_t{std::to_underlying(printing.group)}, std::uint64_t{std::to_underlying(printing.stream)},
          static_cast<std::uint64_t>(printing.rank.value_or(Rank{-1})),
          std::uint64_t{std::to_underlying(printing.fate)}})
        key = std::rotl((key ^ part) * 0x9E3779B97F4A7C15U, 32);
    const auto next = static_cast<Slot>(m_kept.size());
    const Slot slot = printing.hasNewStack || m_firsts.tryAdd(key, next) == next ? next : m_lasts.tryAdd(key, next);
    if (slot == next)
        m_kept.push_back(printing);
    else
        m_kept[std::to_underlying(slot)] = printing;
}

std::vector<Printing> PrintingStore::take() {
    std::ranges::rotate(m_latest, m_latest.begin() + static_cast<std::ptrdiff_t>(m_oldest));
    // A printing is large, so only the places are sorted.
    std::vector<std::pair<std::uint64_t, const Printing*>> places;
    places.reserve(m_kept.size() + m_latest.size());
    const auto note = [&](const Printing& printing) {
        const std::uint64_t file = std::to_underlying(printing.span.file);
        places.emplace_back(file << 40U | static_cast<std::uint64_t>(printing.line), &printing);
    };
    std::ranges::for_each(m_kept, note);
    std::ranges::for_each(m_latest, note);
    std::ranges::stable_sort(places, {}, [](const auto& place) { return place.first; });
    std::vector<Printing> printings;
    printings.reserve(places.size());
    for (const auto& [place, printing] : places)
        printings.push_back(*printing);
    *this = {};
    return printings;
}

} // namespace culprit::grouping
