#include "app/gui/common/text_panel.h"

#include "app/gui/common/markup.h"

#include <QEvent>
#include <QScrollBar>

namespace culprit::gui {

TextPanel::TextPanel(QWidget* parent) : QTextBrowser(parent) {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setAcceptDrops(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);
    document()->setIndentWidth(fontMetrics().height() * 1.3);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& address) {
        if (const auto location = linkedLocation(address.toString()))
            emit locationChosen(*location);
    });
}

void TextPanel::setFramed() {
    setFrameShape(QFrame::StyledPanel);
    viewport()->setAutoFillBackground(true);
    document()->setDocumentMargin(sectionGap);
}

void TextPanel::write(Writer writer) {
    m_writer = std::move(writer);
    const Colours colours(palette());
    document()->setDefaultStyleSheet(QString("a { color: %1; text-decoration: none }").arg(colours.accent.name()));
    setHtml(m_writer ? m_writer(colours) : QString());
    verticalScrollBar()->setValue(0);
}

int TextPanel::fullHeight(int width) const {
    const std::unique_ptr<QTextDocument> copy(document()->clone());
    // A scrollbar that is there narrows the text, which could then stay too long for it ever to go.
    copy->setTextWidth(width - verticalScrollBar()->sizeHint().width());
    return qCeil(copy->size().height());
}

void TextPanel::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write(m_writer);
}

} // namespace culprit::gui
