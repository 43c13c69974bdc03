#pragma once

#include "app/gui/common/text_panel.h"

namespace culprit::gui {

/// What the log says about its machine, each fact with its line, under the conflicts between them.
class EnvironmentView : public TextPanel {
    Q_OBJECT

public:
    explicit EnvironmentView(QWidget* parent = nullptr);

    /// `analysis` may be null.
    void setAnalysis(const std::shared_ptr<const Analysis>& analysis);

private:
    static QString markupOf(const Analysis& analysis, const Colours& colours);
};

} // namespace culprit::gui
