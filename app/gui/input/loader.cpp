#include "app/gui/input/loader.h"

#include "app/gui/common/markup.h"
#include "app/gui/input/preview.h"
#include "core/diagnosis/analyze.h"

namespace culprit::gui {

Loader::Loader(std::shared_ptr<const Catalogue> catalogue, QObject* parent)
    : QObject(parent), m_catalogue(std::move(catalogue)) {}

void Loader::load(Source source) {
    m_job.start([this, source = std::move(source)](const std::stop_token& stop, const LatestJob::Deliver& deliver) {
        const auto fail = [&](const QString& message) { deliver([this, message] { emit failed(message); }); };
        try {
            work(source, stop, deliver);
        } catch (const InputError& error) {
            fail(plain(error.what()));
        } catch (const std::exception& error) {
            fail(tr("%1 could not be analysed: %2").arg(source.title, plain(error.what())));
        }
    });
}

void Loader::work(const Source& source, const std::stop_token& stop, const LatestJob::Deliver& deliver) {
    const Job job = source.open(stop);
    if (stop.stop_requested())
        return;
    const auto preview = previewOf(job);
    if (preview) {
        deliver([this, title = source.title, files = *preview] {
            emit indexed(title, files);
            emit previewed();
        });
    }
    int reported = -1;
    AnalysisOptions options{.stop = stop};
    options.onProgress = [&](double share) {
        if (const auto percent = static_cast<int>(share * 100); std::exchange(reported, percent) != percent)
            deliver([this, percent] { emit progressed(percent); });
    };
    options.onIndexed = [&](const Table<FileId, LineIndex>& files) {
        if (preview)
            deliver([this, files] { emit reindexed(files); });
        else
            deliver([this, title = source.title, files] { emit indexed(title, files); });
    };
    if (const auto analysis = analyze(job, *m_catalogue, options))
        deliver([this, analysis] { emit analysed(analysis); });
}

} // namespace culprit::gui
