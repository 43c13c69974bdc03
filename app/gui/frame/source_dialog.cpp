#include "app/gui/frame/source_dialog.h"

#include "app/gui/common/markup.h"
#include "app/gui/frame/source_settings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace culprit::gui {

SourceDialog::SourceDialog(QWidget* parent)
    : QDialog(parent), m_editor(new QLineEdit), m_mappings(new QTableWidget(0, 2)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Sources and Editor"));
    const SourceSettings settings = SourceSettings::load();
    m_editor->setText(settings.editor);
    m_editor->setPlaceholderText("code -g {file}:{line}");
    m_mappings->setHorizontalHeaderLabels({tr("Folder in the log"), tr("Folder on this machine")});
    m_mappings->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_mappings->verticalHeader()->hide();
    m_mappings->setTabKeyNavigation(false);
    for (const auto& [inLog, here] : settings.mappings)
        addMapping(inLog, here);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const QPushButton* add = buttons->addButton(tr("&Add Mapping"), QDialogButtonBox::ResetRole);
    const QPushButton* remove = buttons->addButton(tr("&Remove Mapping"), QDialogButtonBox::ResetRole);

    auto* layout = new QVBoxLayout(this);
    const auto addField = [&](const QString& text, QWidget* field) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        field->setAccessibleName(withoutMnemonic(text));
        layout->addWidget(label);
        layout->addWidget(field);
    };
    addField(tr("&Editor command, with {file} and {line}:"), m_editor);
    addField(tr("&Path mappings:"), m_mappings);
    layout->addWidget(buttons);
    resize(sizeHint().expandedTo({620, 340}));

    connect(add, &QPushButton::clicked, this, [this] {
        addMapping({}, {});
        m_mappings->setCurrentCell(m_mappings->rowCount() - 1, 0);
        m_mappings->editItem(m_mappings->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, [this] { m_mappings->removeRow(m_mappings->currentRow()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void SourceDialog::accept() {
    SourceSettings settings{.editor = m_editor->text()};
    for (int row = 0; row < m_mappings->rowCount(); ++row) {
        if (const QString here = m_mappings->item(row, 1)->text().trimmed(); !here.isEmpty())
            settings.mappings.append({m_mappings->item(row, 0)->text().trimmed(), here});
    }
    settings.save();
    QDialog::accept();
}

void SourceDialog::addMapping(const QString& inLog, const QString& here) {
    const int row = m_mappings->rowCount();
    m_mappings->insertRow(row);
    m_mappings->setItem(row, 0, new QTableWidgetItem(inLog));
    m_mappings->setItem(row, 1, new QTableWidgetItem(here));
}

} // namespace culprit::gui
