#include "app/gui/frame/frame_view.h"

#include "app/gui/common/markup.h"
#include "app/gui/common/text_panel.h"
#include "app/gui/common/wording.h"
#include "app/gui/frame/source_dialog.h"
#include "app/gui/frame/source_excerpt.h"
#include "app/gui/frame/source_settings.h"
#include "core/base/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTextBlock>

namespace culprit::gui {
namespace {

constexpr std::size_t longestName = 4000;

} // namespace

FrameView::FrameView(QWidget* parent)
    : QWidget(parent), m_facts(new TextPanel), m_showSource(new QCheckBox(tr("Show s&ource"))),
      m_locate(new QPushButton(tr("Locate…"))), m_edit(new QPushButton(tr("Open in Editor"))),
      m_source(new QPlainTextEdit) {
    m_facts->setAccessibleName(tr("Frame details"));
    m_facts->setFramed();
    m_showSource->setToolTip(tr("Read the files that this log names from this machine"));
    m_locate->setToolTip(tr("Say where this file is on this machine"));
    m_source->setAccessibleName(tr("Source code"));
    m_source->setReadOnly(true);
    m_source->setAcceptDrops(false);
    m_source->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);

    auto* bar = new QHBoxLayout;
    bar->addWidget(m_showSource, 1);
    bar->addWidget(m_locate);
    bar->addWidget(m_edit);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(m_facts);
    layout->addLayout(bar);
    layout->addWidget(m_source, 1);
    setFocusProxy(m_facts);

    connect(m_showSource, &QCheckBox::toggled, this, &FrameView::refresh);
    connect(m_edit, &QPushButton::clicked, this, &FrameView::openInEditor);
    connect(m_locate, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Locate the Source File")); !path.isEmpty())
            locate(path);
    });
}

void FrameView::follow(const Selection& selection) {
    const auto id =
        selection.frame || !selection.failure ? selection.frame : raisingFrame(*selection.analysis, *selection.failure);
    m_frame = id ? std::optional(selection.analysis->frames[*id]) : std::nullopt;
    refresh();
}

void FrameView::openInEditor() {
    if (!hasSource())
        return;
    readSource([this](const SourceExcerpt& excerpt) {
        if (excerpt.path.isEmpty())
            return emit editorFailed(tr("%1 is not on this machine.").arg(plain(m_frame->file)));
        const QStringList command = SourceSettings::load().editorCommand(excerpt.path, m_frame->line.value_or(1));
        if (command.empty())
            emit editorFailed(tr("No editor is set."));
        else if (!QProcess::startDetached(command[0], command.sliced(1)))
            emit editorFailed(tr("The editor %1 could not be started.").arg(command[0]));
    });
}

void FrameView::locate(const QString& path) {
    if (!hasSource())
        return;
    SourceSettings settings = SourceSettings::load();
    settings.learn(plain(m_frame->file), path);
    settings.save();
    m_showSource->setChecked(true);
    refresh();
}

void FrameView::editSettings() {
    auto* dialog = new SourceDialog(this);
    connect(dialog, &QDialog::accepted, this, &FrameView::refresh);
    dialog->open();
}

void FrameView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void FrameView::showEvent(QShowEvent*) {
    refresh();
}

void FrameView::resizeEvent(QResizeEvent*) {
    fitFacts();
}

QString FrameView::markupOf(const Frame& frame, const Colours& colours) {
    QList<QStringList> rows;
    const auto add = [&](const QString& label, const QString& markup) {
        if (!markup.isEmpty())
            rows.append({coloured(label, colours.dim), markup});
    };
    const auto unless = [](std::string_view text, std::string_view same) {
        return text.empty() || text == same ? QString() : code(escaped(shortened(text, longestName)));
    };
    add(tr("Name"), bold(unless(frame.brief, {})));
    add(tr("Source"), frame.file.empty() ? QString() : code(Wording::source(frame, frame.file).toHtmlEscaped()));
    add(tr("Module"), unless(frame.module, {}));
    add(tr("Offset"), unless(frame.offset, {}));
    add(tr("Full name"), unless(frame.function, frame.brief));
    add(tr("Mangled"), unless(frame.symbol, frame.function));
    add(tr("Note"), Wording::notesOn(frame).toHtmlEscaped());
    return table(rows);
}

void FrameView::refresh() {
    m_job.cancel();
    m_busy = false;
    if (!isVisible())
        return;
    m_facts->write([frame = m_frame](const Colours& colours) {
        return frame ? markupOf(*frame, colours) : coloured(tr("Select a frame to see its details."), colours.dim);
    });
    for (QWidget* part : std::initializer_list<QWidget*>{m_showSource, m_locate, m_edit, m_source})
        part->setVisible(hasSource());
    fitFacts();
    if (hasSource() && m_showSource->isChecked())
        readSource([](const SourceExcerpt&) {});
    else
        showNotice(tr("Culprit reads a file that a log names only if you ask."));
}

void FrameView::fitFacts() {
    m_facts->setMaximumHeight(hasSource() ? std::min(m_facts->fullHeight(width()) + 4, height() * 2 / 5)
                                          : QWIDGETSIZE_MAX);
    m_facts->setMinimumHeight(hasSource() ? m_facts->maximumHeight() : 0);
}

void FrameView::readSource(const std::function<void(const SourceExcerpt&)>& then) {
    m_busy = true;
    const auto read = SourceExcerpt::reader(SourceSettings::load().candidatesFor(plain(m_frame->file)),
                                            m_frame->line.value_or(1), Colours(palette()).dark);
    m_job.start([this, read, then](const auto& stop, const auto& deliver) {
        deliver([this, then, excerpt = read(stop)] {
            m_busy = false;
            if (m_showSource->isChecked())
                showSource(excerpt);
            then(excerpt);
        });
    });
}

void FrameView::showSource(const SourceExcerpt& excerpt) {
    if (excerpt.lines.empty())
        return showNotice(excerpt.problem);
    const Colours colours(palette());
    const int marked = m_frame->line.value_or(0) - excerpt.firstLine;
    const auto digits = static_cast<int>(QString::number(excerpt.firstLine + excerpt.lines.size()).size());
    const int gutter = digits + 3;
    QStringList texts;
    for (int row = 0; row < excerpt.lines.size(); ++row)
        texts.append(QString("%1%2  ").arg(row == marked ? '>' : ' ').arg(excerpt.firstLine + row, digits) +
                     excerpt.lines[row].text);
    m_source->setFont(fixedFont());
    m_source->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_source->setPlainText(texts.join('\n'));
    m_source->setToolTip(tooltip(excerpt.path.toHtmlEscaped()));

    QTextCharFormat number;
    number.setForeground(colours.dim);
    for (int row = 0; row < excerpt.lines.size(); ++row) {
        QList<QTextLayout::FormatRange> formats{{0, gutter, number}};
        for (const auto& [start, length, format] : excerpt.lines[row].formats)
            formats.append({gutter + start, length, format});
        m_source->document()->findBlockByNumber(row).layout()->setFormats(formats);
    }
    if (marked < 0)
        return;
    QTextEdit::ExtraSelection line{QTextCursor(m_source->document()->findBlockByNumber(marked)), {}};
    line.format.setBackground(colours.tint(colours.bad));
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    m_source->setExtraSelections({line});
    m_source->setTextCursor(line.cursor);
    m_source->centerCursor();
}

void FrameView::showNotice(const QString& text) {
    m_source->setExtraSelections({});
    m_source->clear();
    m_source->setFont(font());
    m_source->setToolTip({});
    m_source->setPlaceholderText(text);
}

} // namespace culprit::gui
