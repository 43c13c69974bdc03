#include "app/gui/window/banners.h"

#include "app/gui/common/appearance.h"
#include "app/gui/common/markup.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

namespace culprit::gui {
namespace {

constexpr qsizetype mostLinesShown = 3;

class Banner : public QWidget {
public:
    explicit Banner(Banners::Severity severity) : m_severity(severity) {}

protected:
    void paintEvent(QPaintEvent*) override {
        const Colours colours(palette());
        const QColor colour = std::array{colours.accent, colours.caution, colours.bad}[std::to_underlying(m_severity)];
        QPainter painter(this);
        painter.fillRect(rect(), colours.tint(colour, 0.15F));
        painter.fillRect(0, height() - 1, width(), 1, colours.tint(colour, 0.5F));
    }

private:
    Banners::Severity m_severity;
};

/// The banner's own button may be what asks for this, so it has to outlive the call.
void retire(QWidget* banner) {
    banner->hide();
    for (QLabel* label : banner->findChildren<QLabel*>())
        label->clear();
    banner->deleteLater();
}

} // namespace

Banners::Banners(QWidget* parent) : QWidget(parent) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
}

void Banners::add(Severity severity, const QStringList& lines, const Offer& offer) {
    const bool cut = lines.size() > mostLinesShown + 1;
    QStringList shown = cut ? lines.first(mostLinesShown) : lines;
    if (cut)
        shown.append(tr("… and %Ln more", nullptr, pluralCount(lines.size() - mostLinesShown)));
    const QString text = shown.join('\n');
    if (lines.empty() || std::ranges::contains(findChildren<QLabel*>(), text, &QLabel::text))
        return;

    auto* icon = new QLabel;
    const std::array pictures{QStyle::SP_MessageBoxInformation, QStyle::SP_MessageBoxWarning,
                              QStyle::SP_MessageBoxCritical};
    icon->setPixmap(style()->standardIcon(pictures[std::to_underlying(severity)]).pixmap(fontMetrics().height()));
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // a long path must not widen the window
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (cut)
        label->setToolTip(tooltip(lines.join('\n').toHtmlEscaped().replace('\n', "<br>")));
    auto* dismiss = new QToolButton;
    dismiss->setText(tr("Dismiss"));
    dismiss->setAutoRaise(true);

    auto* banner = new Banner(severity);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(12, 5, 8, 5);
    row->setSpacing(8);
    row->addWidget(icon);
    row->addWidget(label, 1);
    if (offer.run) {
        auto* button = new QPushButton(offer.text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [banner, run = offer.run] {
            retire(banner);
            run();
        });
    }
    row->addWidget(dismiss);
    layout()->addWidget(banner);
    connect(dismiss, &QToolButton::clicked, this, [banner] { retire(banner); });
}

void Banners::clear() {
    for (QWidget* banner : findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        retire(banner);
}

} // namespace culprit::gui
