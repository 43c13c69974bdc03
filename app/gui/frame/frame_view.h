#pragma once

#include "app/gui/common/latest_job.h"
#include "app/gui/common/selection.h"

#include <QWidget>

class QCheckBox;
class QPlainTextEdit;
class QPushButton;

namespace culprit::gui {

struct Colours;
struct SourceExcerpt;
class TextPanel;

/// All that is known of the selected frame. The file that it names is not touched until the user asks for the source
/// or the editor.
class FrameView : public QWidget {
    Q_OBJECT

public:
    explicit FrameView(QWidget* parent = nullptr);

    /// For a failure, shows the frame that raised it.
    void follow(const Selection& selection);
    bool isBusy() const { return m_busy; }
    /// Whether the frame names a source file.
    bool hasSource() const { return m_frame && !m_frame->file.empty(); }

    void openInEditor();
    /// Takes the frame's file to be at `path`, and remembers the mapping.
    void locate(const QString& path);
    void editSettings();

signals:
    /// Plain text. The cure is in the settings.
    void editorFailed(const QString& problem);

protected:
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    static QString markupOf(const Frame& frame, const Colours& colours);
    void refresh();
    void fitFacts();
    void readSource(const std::function<void(const SourceExcerpt&)>& then);
    void showSource(const SourceExcerpt& excerpt);
    void showNotice(const QString& text);

    std::optional<Frame> m_frame;
    TextPanel* m_facts;
    QCheckBox* m_showSource;
    QPushButton* m_locate;
    QPushButton* m_edit;
    QPlainTextEdit* m_source;
    bool m_busy = false;
    LatestJob m_job;
};

} // namespace culprit::gui
