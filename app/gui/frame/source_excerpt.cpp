#include "app/gui/frame/source_excerpt.h"

#include "app/gui/common/markup.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <KSyntaxHighlighting/Theme>
#include <QFileInfo>

#include <mutex>

namespace culprit::gui {
namespace {

constexpr int linesAround = 100;
constexpr qsizetype longestLine = 500;
constexpr qint64 largestFile = 8 << 20;

/// Not the log's, because this one is used off the UI thread, under `repositoryLock`.
KSyntaxHighlighting::Repository& repository() {
    static KSyntaxHighlighting::Repository instance;
    return instance;
}
std::mutex repositoryLock;

class Colourer : private KSyntaxHighlighting::AbstractHighlighter {
public:
    Colourer(const QString& path, bool dark) {
        AbstractHighlighter::setDefinition(repository().definitionForFileName(path));
        AbstractHighlighter::setTheme(repository().theme(dark ? "GitHub Dark" : "GitHub Light"));
    }

    /// Lines must come in order, from the first.
    SourceExcerpt::Line colour(const QString& text) {
        m_state = highlightLine(text, m_state);
        return {text, std::exchange(m_formats, {})};
    }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override {
        if (length == 0 || !format.hasTextColor(theme()))
            return;
        QTextCharFormat style;
        style.setForeground(format.textColor(theme()));
        m_formats.append({offset, length, style});
    }

    KSyntaxHighlighting::State m_state;
    QList<QTextLayout::FormatRange> m_formats;
};

} // namespace

SourceExcerpt::Reader SourceExcerpt::reader(const QStringList& candidates, int line, bool dark) {
    repository(); // a QObject, which must belong to a thread that lasts
    return [=](const std::stop_token& stop) { return read(candidates, line, dark, stop); };
}

SourceExcerpt SourceExcerpt::read(const QStringList& candidates, int line, bool dark, const std::stop_token& stop) {
    const auto found = std::ranges::find_if(candidates, [](const QString& path) { return QFileInfo(path).isFile(); });
    if (found == candidates.end())
        return {.problem =
                    tr("This file is not on this machine. Locate it once, and the files beside it are found too.")};
    SourceExcerpt excerpt{.path = *found, .firstLine = std::max(1, line - linesAround)};
    const auto refusal = [&](const QString& problem) { return SourceExcerpt{.path = *found, .problem = problem}; };
    QFile file(*found);
    if (!file.open(QIODevice::ReadOnly))
        return refusal(tr("%1 cannot be read: %2").arg(*found, file.errorString()));
    // Files of /proc give no size, and reading some of them never ends.
    const QByteArray bytes = file.read(std::min(file.size(), largestFile));
    if (file.size() > largestFile || bytes.contains('\0'))
        return refusal(tr("%1 is binary or too large to be source code.").arg(*found));

    const std::scoped_lock lock(repositoryLock);
    Colourer colourer(*found, dark);
    int number = 0;
    for (qsizetype start = 0; start < bytes.size() && number - linesAround < line && !stop.stop_requested();) {
        const qsizetype end = std::find(bytes.begin() + start, bytes.end(), '\n') - bytes.begin();
        std::string_view text(bytes.data() + start, std::min(end - start, longestLine));
        text.remove_suffix(text.ends_with('\r') ? 1 : 0);
        Line coloured = colourer.colour(plain(text).replace('\t', "    "));
        if (++number >= excerpt.firstLine)
            excerpt.lines.append(std::move(coloured));
        start = end + 1;
    }
    if (number < line)
        return refusal(
            tr("%1 has no line %2, so it is not the version that the job ran.").arg(*found, QString::number(line)));
    return excerpt;
}

} // namespace culprit::gui
