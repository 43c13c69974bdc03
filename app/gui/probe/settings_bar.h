#pragma once

#include "probes/runner/runner.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace culprit::gui {

/// Where the probes run, with which libraries, and whether they may do harm. Consent is never remembered.
class SettingsBar : public QWidget {
    Q_OBJECT

public:
    explicit SettingsBar(QWidget* parent = nullptr);

    void withdrawConsent();
    /// What is wrong with the settings; empty if nothing is.
    QString problem() const;
    void applyTo(probe::Request& request) const;
    /// Keeps the libraries and the launcher, to be offered again.
    void remember() const;

private:
    void browse(int index);

    QComboBox* m_device;
    QComboBox* m_libraries;
    QComboBox* m_launcher;
    QCheckBox* m_consent;
};

} // namespace culprit::gui
