#pragma once

#include "app/gui/common/latest_job.h"
#include "app/gui/input/source.h"
#include "core/diagnosis/analysis.h"

namespace culprit {
class Catalogue;
}

namespace culprit::gui {

/// Opens and analyses one source at a time, off the UI thread. Nothing is heard of one that was cancelled or replaced.
class Loader : public QObject {
    Q_OBJECT

public:
    Loader(std::shared_ptr<const Catalogue> catalogue, QObject* parent = nullptr);

    void load(Source source);
    void cancel() { m_job.cancel(); }

signals:
    void progressed(int percent);
    /// The lines can be shown. Always comes before analysed().
    void indexed(const QString& title, const culprit::Table<culprit::FileId, culprit::LineIndex>& files);
    /// Follows indexed() at once if that gave only the first lines of a large job. reindexed() then gives all.
    void previewed();
    void reindexed(const culprit::Table<culprit::FileId, culprit::LineIndex>& files);
    void analysed(const std::shared_ptr<const culprit::Analysis>& analysis);
    void failed(const QString& message);

private:
    /// The part that runs off the UI thread.
    void work(const Source& source, const std::stop_token& stop, const LatestJob::Deliver& deliver);

    std::shared_ptr<const Catalogue> m_catalogue;
    LatestJob m_job; ///< last, so that its threads end before the rest is destroyed
};

} // namespace culprit::gui
