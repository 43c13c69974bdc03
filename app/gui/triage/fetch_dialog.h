#pragma once

#include "app/gui/input/source.h"
#include "app/gui/triage/thread_address.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;

namespace culprit::gui {

/// Offers to fetch a thread from GitHub. Nothing is sent before the user presses Fetch, and the token is not kept.
class FetchDialog : public QDialog {
    Q_OBJECT

public:
    /// Deletes itself when it is closed, which also abandons the fetch.
    FetchDialog(ThreadAddress address, QWidget* parent);

signals:
    void fetched(const culprit::gui::Source& source);

private:
    void fetch();
    void showState(bool fetching, const QString& problem);

    ThreadAddress m_address;
    QLineEdit* m_token;
    QLabel* m_problem;
    QProgressBar* m_progress;
    QPushButton* m_fetch;
};

} // namespace culprit::gui
