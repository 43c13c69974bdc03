#pragma once

#include "app/gui/common/appearance.h"
#include "probes/runner/runner.h"

#include <QCoreApplication>

namespace culprit::gui {

/// Words what a probe is about to do and what came of it.
class ProbeText {
    Q_DECLARE_TR_FUNCTIONS(culprit::gui::ProbeText)

public:
    /// These are markup. `why` is the diagnosis's reason for suggesting the probe, and may be empty.
    static QString introduction(const probe::Request& request, const std::string& why, const QString& state,
                                const Colours& colours);
    static QString summary(const probe::Result& result, const Colours& colours);
    static QString outcome(const QString& title, const probe::Result& result, const Colours& colours);

    static QString title(std::string_view probeName);
    static QString call(const probe::Step& step);
    static QString state(probe::Step::State state);
    static QColor colourOf(probe::Step::State state, const Colours& colours);
    static std::pair<QString, QColor> labelOf(probe::Outcome outcome, const Colours& colours);

private:
    static QString comparison(const probe::Result& result, const Colours& colours);
};

} // namespace culprit::gui
