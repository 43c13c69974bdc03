#pragma once

#include "app/gui/common/latest_job.h"
#include "app/gui/log/log_file.h"

#include <QObject>

namespace culprit::gui {

struct Annotation;

/// Works out the marks and folds of the file that is shown, off the UI thread if that takes long.
class Annotator : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// For another file, or for a newer state of the same. Without an analysis there is nothing to do.
    void update(std::shared_ptr<LogFile> file, std::shared_ptr<const Analysis> analysis);
    /// Drops the file, and the work on it.
    void clear();
    /// What a followed job prints is left in sight, and folded when following ends.
    void setFollowing(bool following);
    bool isBusy() const { return m_annotating || m_folding; }

signals:
    /// The receiver may take its content. It comes again once similar lines have been found.
    void annotated(culprit::gui::Annotation& annotation);
    void failed(const QString& message);

private:
    void annotateFile();
    void foldSimilarLines();

    std::shared_ptr<LogFile> m_file;
    std::shared_ptr<const Analysis> m_analysis;
    bool m_following = false;
    bool m_annotating = false;
    bool m_folding = false;
    LatestJob m_annotationJob;
    LatestJob m_foldingJob;
};

} // namespace culprit::gui
