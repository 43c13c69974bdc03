#include "app/gui/triage/thread_address.h"

#include <QRegularExpression>

namespace culprit::gui {

std::optional<ThreadAddress> ThreadAddress::in(const QString& text) {
    static const QRegularExpression issue(
        R"(^(?:https?://)?(?:www\.)?github\.com/([\w-]+/(?!\.\.?/)[\w.-]+)/(?:issues|pull)/(\d+)(?:[/?#]\S*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression gist(
        R"(^(?:https?://)?gist\.github(?:usercontent)?\.com/(?:[\w-]+/)?([0-9a-f]{20,32}|\d+)(?:[/?#]\S*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QString address = text.size() < 2000 ? text.trimmed() : QString();
    if (const auto match = issue.match(address); match.hasMatch())
        return ThreadAddress{match.captured(1) + '#' + match.captured(2),
                             "/repos/" + match.captured(1) + "/issues/" + match.captured(2)};
    if (const auto match = gist.match(address); match.hasMatch())
        return ThreadAddress{"gist " + match.captured(1).left(7), "/gists/" + match.captured(1), true};
    return std::nullopt;
}

} // namespace culprit::gui
