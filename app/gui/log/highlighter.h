#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <QTextLayout>

namespace culprit::gui {

/// Colours one line at a time by resources/syntax/crash-log.xml.
class Highlighter : private KSyntaxHighlighting::AbstractHighlighter {
public:
    Highlighter();

    /// Chooses colours that are legible on it.
    void setBackground(const QColor& background);
    QList<QTextLayout::FormatRange> formatsOf(const QString& line);

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

    QColor m_background;
    QList<QTextLayout::FormatRange> m_formats;
};

} // namespace culprit::gui
