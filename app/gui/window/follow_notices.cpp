#include "app/gui/window/follow_notices.h"

#include "app/gui/common/markup.h"
#include "app/gui/common/translation.h"
#include "app/gui/common/wording.h"
#include "app/gui/input/loader.h"
#include "app/gui/log/log_pane.h"
#include "app/gui/window/banners.h"
#include "app/gui/window/job_page.h"
#include "app/gui/window/main_window.h"

#include <QApplication>
#include <QTime>

namespace culprit::gui {
namespace {

class FollowNotices {
    Q_DECLARE_TR_FUNCTIONS(culprit::gui::FollowNotices)

public:
    static void tellOfFailure(JobPage& page, const Analysis& analysis) {
        const Failure& failure = analysis.failures[analysis.rootCause->failure];
        const QString text = tr("A failure appeared at %1: %2 (%3)")
                                 .arg(now(), translated(failure.title), Wording::place(analysis, failure.location));
        // The verdict may have changed by the time that the user comes back.
        const auto show = [&page] {
            if (const Analysis* latest = page.analysis().get(); latest && latest->rootCause)
                page.log().choose(latest->failures[latest->rootCause->failure].location);
        };
        page.banners().add(Banners::Severity::error, {text}, {tr("Show"), show});
        if (const auto* window = qobject_cast<MainWindow*>(page.window()); window && window->currentJob() != &page)
            window->banners().add(Banners::Severity::error, {dotted({page.title(), text})});
        QApplication::alert(page.window());
    }

    static void tellOfRestart(JobPage& page) {
        page.banners().add(Banners::Severity::note,
                           {tr("A log was truncated, replaced or removed, so the job was read again from its start.")});
    }

private:
    static QString now() { return QLocale().toString(QTime::currentTime(), QLocale::ShortFormat); }
};

} // namespace

void installFollowNotices(JobPage& page) {
    QObject::connect(&page.loader(), &Loader::failureAppeared, &page,
                     [&page](const auto& analysis) { FollowNotices::tellOfFailure(page, *analysis); });
    QObject::connect(&page.loader(), &Loader::restarted, &page, [&page] { FollowNotices::tellOfRestart(page); });
}

} // namespace culprit::gui
