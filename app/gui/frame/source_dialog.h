#pragma once

#include <QDialog>

class QLineEdit;
class QTableWidget;

namespace culprit::gui {

/// Edits the stored SourceSettings. It deletes itself when it is closed.
class SourceDialog : public QDialog {
    Q_OBJECT

public:
    explicit SourceDialog(QWidget* parent);

    void accept() override;

private:
    void addMapping(const QString& inLog, const QString& here);

    QLineEdit* m_editor;
    QTableWidget* m_mappings;
};

} // namespace culprit::gui
