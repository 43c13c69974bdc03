#include "app/gui/log/annotator.h"

#include "app/gui/common/translation.h"
#include "app/gui/log/annotation.h"

namespace culprit::gui {

void Annotator::update(std::shared_ptr<LogFile> file, std::shared_ptr<const Analysis> analysis) {
    const bool isOther = file != m_file;
    m_file = std::move(file);
    m_analysis = std::move(analysis);
    annotateFile();
    if (isOther || !m_folding)
        foldSimilarLines();
}

void Annotator::clear() {
    m_annotationJob.cancel();
    m_foldingJob.cancel();
    m_annotating = m_folding = false;
    m_file = nullptr;
    m_analysis = nullptr;
}

void Annotator::setFollowing(bool following) {
    m_following = following;
    if (!m_folding)
        foldSimilarLines();
}

void Annotator::annotateFile() {
    if (!m_analysis)
        return;
    const auto similar = m_file->similar ? m_file->similar : std::make_shared<const std::vector<Fold>>();
    m_annotationJob.cancel();
    m_annotating = !isQuickToAnnotate(*m_analysis, *similar);
    if (!m_annotating) {
        Annotation annotation = annotate(*m_analysis, m_file->id, *similar);
        emit annotated(annotation);
        return;
    }
    m_annotationJob.start([this, analysis = m_analysis, id = m_file->id, similar](const auto&, const auto& deliver) {
        const auto annotation = std::make_shared<Annotation>(annotate(*analysis, id, *similar));
        deliver([this, annotation] {
            m_annotating = false;
            emit annotated(*annotation);
        });
    });
}

void Annotator::foldSimilarLines() {
    m_foldingJob.cancel();
    m_folding = m_file && m_analysis &&
                (!m_file->similar || (!m_following && m_file->linesCompared != m_file->text.index().lineCount()));
    if (!m_folding)
        return;
    m_foldingJob.start([this, analysis = m_analysis, id = m_file->id](const auto& stop, const auto& deliver) {
        const auto similar = std::make_shared<std::vector<Fold>>();
        try {
            *similar = similarLinesIn(*analysis, id, stop);
        } catch (const std::exception& error) {
            deliver([this, message = translated(messageOf(error))] { emit failed(message); });
        }
        deliver([this, similar, lines = analysis->files[id].lineCount()] {
            m_folding = false;
            m_file->similar = similar;
            m_file->linesCompared = lines;
            annotateFile();
        });
    });
}

} // namespace culprit::gui
