#pragma once

#include <QWidget>

#include <functional>

namespace culprit::gui {

/// Problems, each in a strip that stays until it is dismissed. Takes no room while there is none.
class Banners : public QWidget {
    Q_OBJECT

public:
    enum class Severity : std::uint8_t { note, warning, error };
    /// A button that dismisses its banner, and then runs.
    struct Offer {
        QString text;
        std::function<void()> run;
    };

    explicit Banners(QWidget* parent = nullptr);

    /// Shows lines of plain text in one banner, unless there are none or the same are already shown.
    void add(Severity severity, const QStringList& lines, const Offer& offer = {});
    void clear();
};

} // namespace culprit::gui
