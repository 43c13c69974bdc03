#include "core/scan/survey.h"

#include "core/base/say.h"

#include <algorithm>
#include <atomic>
#include <future>

namespace culprit::scan {
namespace {

constexpr std::uint64_t firstSlice = HitMap::firstSlice;

void countLines(std::string_view text, std::uint64_t offset, std::vector<std::uint32_t>& newlines) {
    while (!text.empty()) {
        const std::string_view part = text.substr(0, LineIndex::blockSize - offset % LineIndex::blockSize);
        std::atomic_ref(newlines[offset / LineIndex::blockSize])
            .fetch_add(static_cast<std::uint32_t>(countNewlines(part)), std::memory_order_relaxed);
        offset += part.size();
        text.remove_prefix(part.size());
    }
}

} // namespace

class Survey::Pass {
public:
    Pass(Survey& survey, std::span<const DocumentPtr> documents, const Pace& pace)
        : m_survey(survey), m_documents(documents), m_pace(pace), m_cut(documents.size()) {
        survey.m_hits.resize(documents.size());
        survey.m_newlines.resize(documents.size());
        for (std::size_t file = 0; file < documents.size(); ++file) {
            const std::uint64_t size = documents[file]->size();
            const std::uint64_t seen =
                file < survey.m_files.size() ? survey.m_files[static_cast<FileId>(file)].document().size() : 0;
            // A cue may have been half written.
            const std::uint64_t start = seen == size ? size : seen - std::min(seen, CueFinder::longestCue);
            survey.m_hits[file].growTo(size);
            survey.m_newlines[file].resize((size + LineIndex::blockSize - 1) / LineIndex::blockSize);
            m_parts.push_back({m_chunkCount, start, seen});
            m_chunkCount += (size - start + pace.chunkSize - 1) / pace.chunkSize;
        }
    }

    std::uint64_t chunkCount() const { return m_chunkCount; }
    bool wasCut(std::size_t file) const { return m_cut[file]; }

    /// Takes chunks until none is left.
    void work(const std::function<void(double)>& onProgress) {
        std::string buffer(m_pace.chunkSize + CueFinder::longestCue, '\0');
        for (std::uint64_t chunk = 0; !m_pace.stop.stop_requested() && (chunk = m_nextChunk++) < m_chunkCount;) {
            const auto file = std::ranges::upper_bound(m_parts, chunk, {}, &Part::firstChunk) - m_parts.begin() - 1;
            const Part& part = m_parts[file];
            const std::uint64_t offset = part.start + (chunk - part.firstChunk) * m_pace.chunkSize;
            const std::string_view text(buffer.data(), m_documents[file]->read(offset, buffer));
            if (text.size() < buffer.size() && offset + text.size() < m_documents[file]->size())
                m_cut[file] = true;
            const std::string_view own = text.substr(0, m_pace.chunkSize);
            const std::uint64_t counted = std::min<std::uint64_t>(std::max(part.seen, offset) - offset, own.size());
            countLines(own.substr(counted), offset + counted, m_survey.m_newlines[file]);
            findCues(text, own.size(), offset, m_survey.m_hits[file]);
            if (onProgress)
                onProgress(static_cast<double>(chunk) / static_cast<double>(m_chunkCount));
        }
    }

private:
    struct Part {
        std::uint64_t firstChunk = 0;
        std::uint64_t start = 0;
        std::uint64_t seen = 0; ///< the lines before this offset are already counted
    };

    /// Marks the cues that start in the first `size` bytes of `text`.
    void findCues(std::string_view text, std::size_t size, std::uint64_t offset, HitMap& map) const {
        thread_local std::vector<CueFinder::Hit> hits;
        for (std::size_t at = 0, length = 0; at < size; at += length) {
            const std::uint64_t within = (offset + at) % HitMap::regionSize;
            length = within < firstSlice ? firstSlice - within : HitMap::regionSize - within;
            if (map.isSaturated(offset + at))
                continue;
            m_survey.m_finder.find(text.substr(at, length + CueFinder::longestCue), hits);
            for (const CueFinder::Hit& hit : hits) {
                if (hit.cue < m_survey.m_cueCount)
                    map.mark(offset + at + hit.offset);
            }
        }
    }

    Survey& m_survey;
    std::span<const DocumentPtr> m_documents;
    const Pace& m_pace;
    std::vector<Part> m_parts;
    std::vector<std::atomic<bool>> m_cut;
    std::uint64_t m_chunkCount = 0;
    std::atomic<std::uint64_t> m_nextChunk = 0;
};

bool Survey::extend(std::span<const DocumentPtr> documents, const Pace& pace) {
    Pass pass(*this, documents, pace);
    const auto threads = std::min<std::uint64_t>(pace.threads, pass.chunkCount() / 4);
    std::vector<std::future<void>> others;
    for (std::uint64_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&] { pass.work({}); }));
    pass.work(pace.onProgress);
    for (std::future<void>& other : others)
        other.get();
    if (pace.stop.stop_requested())
        return false;
    for (std::size_t file = 0; file < documents.size(); ++file) {
        if (file == m_files.size())
            m_files.add(LineIndex(documents[file], m_newlines[file]));
        else if (LineIndex& index = m_files[static_cast<FileId>(file)]; &index.document() != documents[file].get())
            index = LineIndex(documents[file], m_newlines[file]);
        if (pass.wasCut(file))
            m_warnings.push_back(say("{} shrank while it was read, so its end is missing", documents[file]->name()));
    }
    return true;
}

std::string sampleOf(std::span<const DocumentPtr> documents) {
    constexpr std::size_t pieces = 16;
    constexpr std::size_t pieceSize = 8 * 1024;
    std::string sample;
    for (std::size_t piece = 0; piece < pieces && !documents.empty(); ++piece) {
        const Document& document = *documents[piece * documents.size() / pieces];
        if (document.size() * documents.size() < 8 * pieces * pieceSize)
            continue;
        std::string bytes(pieceSize, '\0');
        sample.append(bytes, 0, document.read(document.size() / pieces * piece, bytes));
    }
    return sample;
}

} // namespace culprit::scan
