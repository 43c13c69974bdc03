#include "app/gui/ranks/lane_model.h"

#include "app/gui/common/appearance.h"
#include "app/gui/common/markup.h"
#include "app/gui/common/translation.h"
#include "app/gui/common/wording.h"

#include <algorithm>

namespace culprit::gui {
namespace {

constexpr std::size_t mostUngrouped = 16;
constexpr qsizetype longestRankSet = 14;

std::vector<Rank> ranksOf(std::span<const LaneModel::Lane* const> lanes) {
    std::vector<Rank> ranks;
    for (const LaneModel::Lane* lane : lanes)
        ranks.push_back(lane->rank);
    return ranks;
}

} // namespace

void LaneModel::setPicture(std::shared_ptr<const Analysis> analysis, explore::JobPicture picture) {
    beginResetModel();
    m_analysis = std::move(analysis);
    m_picture = std::move(picture);
    listRows();
    endResetModel();
}

void LaneModel::setFilter(const QString& text) {
    beginResetModel();
    m_filter = text.trimmed();
    listRows();
    endResetModel();
}

std::span<const LaneModel::Lane* const> LaneModel::lanesAt(const QModelIndex& index) const {
    if (index.internalId() == 0)
        return m_rows[index.row()];
    return std::span(m_rows[index.internalId() - 1]).subspan(index.row(), 1);
}

QModelIndex LaneModel::find(const Selection& selection) const {
    QModelIndex sameFailure;
    for (int row = 0; row < rowCount(); ++row) {
        const std::vector<const Lane*>& lanes = m_rows[row];
        const auto marked = std::ranges::find(lanes, selection.location, &Lane::location);
        if (marked != lanes.end())
            return lanes.size() > 1 ? index(static_cast<int>(marked - lanes.begin()), 0, index(row, 0)) : index(row, 0);
        if (!sameFailure.isValid() && selection.failure && lanes[0]->failure == selection.failure)
            sameFailure = index(row, 0);
    }
    return sameFailure;
}

QString LaneModel::labelOf(std::int64_t position) const {
    if (!m_picture.timed)
        return tr("line %1").arg(position);
    return Wording::time(static_cast<int>(position % explore::millisecondsPerDay),
                         m_picture.to - m_picture.from < 3000);
}

QModelIndex LaneModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex LaneModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(index.internalId() - 1), 0);
}

int LaneModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return static_cast<int>(m_rows.size());
    const std::size_t lanes = parent.column() == 0 ? lanesAt(parent).size() : 0;
    return lanes > 1 ? static_cast<int>(lanes) : 0;
}

int LaneModel::columnCount(const QModelIndex&) const {
    return columnTotal;
}

QVariant LaneModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto lanes = lanesAt(index);
    const Lane& lane = *lanes[0];
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == ranksColumn)
            return nameOf(lanes);
        return index.column() == fateColumn ? fateOf(lane) : QVariant();
    case Qt::AccessibleTextRole: return index.column() == axisColumn ? momentOf(lanes) : index.data();
    case Qt::FontRole: return lane.caused || lane.silent ? headingFont(1) : QVariant();
    case Qt::ToolTipRole: {
        const QString who = lanes.size() > 1    ? tr("%Ln ranks", nullptr, pluralCount(std::ssize(lanes)))
                            : lane.host.empty() ? QString()
                                                : tr("host %1").arg(plain(lane.host));
        return tooltip(paragraph(bold(fateOf(lane).toHtmlEscaped())) +
                       paragraph(dotted({Wording::ranks(ranksOf(lanes)), who, momentOf(lanes)}).toHtmlEscaped(), 4));
    }
    default: return {};
    }
}

QVariant LaneModel::headerData(int section, Qt::Orientation, int role) const {
    if (role == Qt::AccessibleTextRole && section == axisColumn)
        return m_picture.timed ? tr("Time") : tr("Position in the log");
    if (role != Qt::DisplayRole || section == axisColumn)
        return {};
    return section == ranksColumn ? tr("Ranks") : tr("First failure");
}

void LaneModel::listRows() {
    m_rows.clear();
    const bool grouped = m_picture.lanes.size() > mostUngrouped;
    bool isNumber = false;
    const Rank number{m_filter.toInt(&isNumber)};
    for (const std::vector<std::uint32_t>& group : m_picture.groups) {
        const bool fateMatches =
            m_filter.isEmpty() || fateOf(m_picture.lanes[group[0]]).contains(m_filter, Qt::CaseInsensitive);
        bool started = false;
        for (const std::uint32_t index : group) {
            const Lane& lane = m_picture.lanes[index];
            if (isNumber ? lane.rank != number
                         : !fateMatches && !plain(lane.host).contains(m_filter, Qt::CaseInsensitive))
                continue;
            if (!std::exchange(started, grouped))
                m_rows.emplace_back();
            m_rows.back().push_back(&lane);
        }
    }
    if (!grouped)
        std::ranges::sort(m_rows, {}, [](const auto& lanes) { return lanes[0]->rank; });
}

QString LaneModel::nameOf(std::span<const Lane* const> lanes) {
    const QString set = Wording::rankSet(ranksOf(lanes));
    return set.size() <= longestRankSet ? set : tr("%Ln ranks", nullptr, pluralCount(std::ssize(lanes)));
}

QString LaneModel::fateOf(const Lane& lane) const {
    if (lane.failure)
        return translated(m_analysis->failures[*lane.failure].title);
    return lane.silent ? tr("Fell silent") : tr("No failure");
}

QString LaneModel::momentOf(std::span<const Lane* const> lanes) const {
    const auto [first, last] = std::ranges::minmax(lanes, {}, &Lane::mark);
    if (labelOf(first->mark) != labelOf(last->mark))
        return tr("%1 to %2").arg(labelOf(first->mark), labelOf(last->mark));
    return first->estimated ? tr("about %1").arg(labelOf(first->mark)) : labelOf(first->mark);
}

} // namespace culprit::gui
