#include "app/gui/triage/fetch_dialog.h"

#include "app/gui/common/appearance.h"
#include "app/gui/triage/thread_fetcher.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>

namespace culprit::gui {

FetchDialog::FetchDialog(ThreadAddress address, QWidget* parent)
    : QDialog(parent), m_address(std::move(address)), m_token(new QLineEdit), m_problem(new QLabel),
      m_progress(new QProgressBar) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Fetch from GitHub"));
    const QString host = GitHubClient::configuredApi().host();
    auto* question =
        new QLabel(tr("Fetch %1 with all its comments from %2, and analyse it?").arg(m_address.title, host));
    auto* note = new QLabel(tr("The token is sent only to %1, and is not saved.").arg(host));
    note->setForegroundRole(QPalette::PlaceholderText);
    for (QLabel* label : {question, note, m_problem}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    QPalette alarming = palette();
    alarming.setColor(QPalette::WindowText, Colours(palette()).bad);
    m_problem->setPalette(alarming);
    m_token->setEchoMode(QLineEdit::Password);
    m_token->setPlaceholderText(tr("Optional: for a private repository, or a higher rate limit"));
    m_token->setMinimumWidth(fontMetrics().horizontalAdvance(m_token->placeholderText()) + 24);
    m_progress->setRange(0, 0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_fetch = buttons->addButton(tr("&Fetch"), QDialogButtonBox::AcceptRole);

    auto* layout = new QFormLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addRow(question);
    layout->addRow(tr("&Token:"), m_token);
    layout->addRow(QString(), note);
    layout->addRow(m_problem);
    layout->addRow(m_progress);
    layout->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &FetchDialog::fetch);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showState(false, {});
}

void FetchDialog::fetch() {
    const QString token = m_token->text().trimmed();
    if (std::ranges::any_of(token, [](QChar c) { return c <= u' ' || c > u'~'; }))
        return showState(false, tr("A token has no blanks, and only ASCII characters."));
    showState(true, {});
    auto* fetcher = new ThreadFetcher(m_address, {.token = token}, this);
    connect(fetcher, &ThreadFetcher::failed, this, [this, fetcher](const QString& problem) {
        fetcher->deleteLater();
        showState(false, problem);
    });
    connect(fetcher, &ThreadFetcher::fetched, this, [this](const Source& source) {
        if (isVisible())
            emit fetched(source);
        accept();
    });
}

void FetchDialog::showState(bool fetching, const QString& problem) {
    m_problem->setText(problem);
    m_problem->setVisible(!problem.isEmpty());
    m_progress->setVisible(fetching);
    m_token->setEnabled(!fetching);
    m_fetch->setEnabled(!fetching);
    m_fetch->setDefault(true);
    m_token->setFocus();
}

} // namespace culprit::gui
