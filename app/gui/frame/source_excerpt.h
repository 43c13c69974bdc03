#pragma once

#include <QCoreApplication>
#include <QTextLayout>

#include <functional>
#include <stop_token>

namespace culprit::gui {

/// The lines of a source file around one of them, coloured.
struct SourceExcerpt {
    Q_DECLARE_TR_FUNCTIONS(culprit::gui::SourceExcerpt)

public:
    struct Line {
        QString text;
        QList<QTextLayout::FormatRange> formats;
    };
    using Reader = std::function<SourceExcerpt(const std::stop_token&)>;

    /// Call this on the UI thread, and its result on another. That reads the first candidate that is a regular file.
    static Reader reader(const QStringList& candidates, int line, bool dark);

    QString path; ///< empty if no candidate exists
    int firstLine = 1;
    QList<Line> lines;
    QString problem; ///< why there are no lines, as plain text

private:
    static SourceExcerpt read(const QStringList& candidates, int line, bool dark, const std::stop_token& stop);
};

} // namespace culprit::gui
