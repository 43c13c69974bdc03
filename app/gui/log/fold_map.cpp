#include "app/gui/log/fold_map.h"

#include <algorithm>

namespace culprit::gui {

void FoldMap::add(const std::vector<Fold>& folds) {
    std::vector<Fold> all = std::exchange(m_folds, {});
    all.insert(all.end(), folds.begin(), folds.end());
    std::ranges::stable_sort(all, {}, &Fold::first);
    for (const Fold& fold : all) {
        if (std::to_underlying(fold.last) <= m_lineCount && (m_folds.empty() || m_folds.back().last < fold.first))
            m_folds.push_back(fold);
    }
    countRows();
}

void FoldMap::setOpen(LineNumber line, bool open) {
    const auto index = lastFoldFrom(line);
    if (!index || m_folds[*index].last < line || m_folds[*index].open == open)
        return;
    m_folds[*index].open = open;
    countRows();
}

void FoldMap::setAllOpen(bool open) {
    for (Fold& fold : m_folds)
        fold.open = open;
    countRows();
}

void FoldMap::takeStates(const FoldMap& earlier, bool open) {
    auto old = earlier.m_folds.begin();
    for (Fold& fold : m_folds) {
        while (old != earlier.m_folds.end() && old->first < fold.first)
            ++old;
        fold.open = old != earlier.m_folds.end() && old->first == fold.first ? old->open : open;
    }
    countRows();
}

void FoldMap::setLineCount(std::int64_t lineCount) {
    m_rowCount += lineCount - m_lineCount;
    m_lineCount = lineCount;
}

FoldMap::Row FoldMap::at(ViewRow row) const {
    const auto after = std::ranges::upper_bound(m_headerRows, row);
    if (after == m_headerRows.begin())
        return {.line = LineNumber{row + 1}};
    const Fold& fold = m_folds[static_cast<std::size_t>(after - m_headerRows.begin() - 1)];
    const std::int64_t below = row - *std::prev(after);
    if (below == 0)
        return {.line = fold.first, .fold = &fold, .header = true};
    const LineNumber line = fold.open ? fold.first + (below - 1) : fold.last + below;
    return {.line = line, .fold = line <= fold.last ? &fold : nullptr};
}

ViewRow FoldMap::rowOf(LineNumber line) const {
    const auto index = lastFoldFrom(line);
    if (!index)
        return line - LineNumber{1};
    const Fold& fold = m_folds[*index];
    return m_headerRows[*index] + (fold.open ? line - fold.first + 1 : std::max<std::int64_t>(line - fold.last, 0));
}

std::optional<std::size_t> FoldMap::lastFoldFrom(LineNumber line) const {
    const auto after = std::ranges::upper_bound(m_folds, line, {}, &Fold::first);
    if (after == m_folds.begin())
        return std::nullopt;
    return after - m_folds.begin() - 1;
}

void FoldMap::countRows() {
    m_headerRows.clear();
    std::int64_t addedRows = 0;
    for (const Fold& fold : m_folds) {
        m_headerRows.push_back(fold.first - LineNumber{1} + addedRows);
        addedRows += fold.open ? 1 : 1 - fold.lineCount();
    }
    m_rowCount = m_lineCount + addedRows;
}

} // namespace culprit::gui
