#pragma once

#include "app/gui/triage/findings_tab.h"

namespace culprit::triage {
class Duplicates;
}

namespace culprit::gui {

/// Each distinct root cause among many jobs, with its count and its members.
class DuplicatesTab : public FindingsTab {
    Q_OBJECT

public:
    explicit DuplicatesTab(const std::vector<JobChoice>& jobs);

signals:
    /// The user activated a member, by the name that its JobChoice gave it.
    void memberChosen(const QString& name);

private:
    void showResult(const std::shared_ptr<const triage::Duplicates>& duplicates);
};

} // namespace culprit::gui
