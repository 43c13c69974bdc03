#pragma once

#include "probes/runner/runner.h"

#include <QScrollArea>

#include <map>

namespace culprit::gui {

/// The inputs of one probe, to edit. A value that the probe does not take is explained, and never reaches the request.
class InputForm : public QScrollArea {
    Q_OBJECT

public:
    explicit InputForm(QWidget* parent = nullptr);

    /// It edits `request` until the next call.
    void setRequest(probe::Request& request);
    /// What is wrong with a value that was typed; empty if nothing is.
    QString problem() const { return m_problems.empty() ? QString() : m_problems.begin()->second; }

private:
    std::map<std::string_view, QString> m_problems;
};

} // namespace culprit::gui
