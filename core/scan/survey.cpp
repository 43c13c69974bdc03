#include "core/scan/survey.h"

#include "core/base/say.h"
#include "core/scan/cue_finder.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <future>
#include <thread>

namespace culprit::scan {
namespace {

constexpr unsigned mostThreads = 8; // memory bandwidth is the limit beyond this

/// A few pieces from all over a large job. A small one is scanned faster than it is sampled.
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

class Surveyor {
public:
    Surveyor(std::span<const DocumentPtr> documents, std::span<const std::string> cues, std::size_t chunkSize)
        : m_documents(documents), m_finder(cues, sampleOf(documents)), m_chunkSize(chunkSize) {
        for (const DocumentPtr& document : documents) {
            m_newlines.emplace_back((document->size() + LineIndex::blockSize - 1) / LineIndex::blockSize);
            m_survey.hits.add(HitMap(document->size()));
            m_firstChunks.push_back(m_chunkCount);
            m_chunkCount += (document->size() + chunkSize - 1) / chunkSize;
        }
    }

    std::uint64_t chunkCount() const { return m_chunkCount; }

    /// Takes chunks until none is left.
    void work(const std::stop_token& stop, const std::function<void(double)>& onProgress) {
        std::string buffer(m_chunkSize + CueFinder::longestCue, '\0');
        std::vector<CueFinder::Hit> hits;
        for (std::uint64_t chunk = 0; !stop.stop_requested() && (chunk = m_nextChunk++) < m_chunkCount;) {
            const auto file = std::ranges::upper_bound(m_firstChunks, chunk) - m_firstChunks.begin() - 1;
            const std::uint64_t offset = (chunk - m_firstChunks[file]) * m_chunkSize;
            const std::string_view text(buffer.data(), m_documents[file]->read(offset, buffer));
            count(text.substr(0, m_chunkSize), offset, m_newlines[file]);
            m_finder.find(text, hits);
            for (const CueFinder::Hit& hit : hits)
                m_survey.hits[static_cast<FileId>(file)].mark(offset + hit.offset);
            if (onProgress)
                onProgress(static_cast<double>(chunk) / static_cast<double>(m_chunkCount));
        }
    }

    Survey finish() {
        for (std::size_t file = 0; file < m_documents.size(); ++file) {
            const Document& document = *m_documents[file];
            m_survey.files.add(LineIndex(m_documents[file], m_newlines[file]));
            if (char last = 0; document.size() > 0 && document.read(document.size() - 1, {&last, 1}) == 0)
                m_survey.warnings.push_back(say("{} shrank while it was read, so its end is missing", document.name()));
        }
        return std::move(m_survey);
    }

private:
    static void count(std::string_view text, std::uint64_t offset, std::vector<std::uint32_t>& newlines) {
        while (!text.empty()) {
            const std::string_view part = text.substr(0, LineIndex::blockSize - offset % LineIndex::blockSize);
            std::atomic_ref(newlines[offset / LineIndex::blockSize])
                .fetch_add(static_cast<std::uint32_t>(countNewlines(part)), std::memory_order_relaxed);
            offset += part.size();
            text.remove_prefix(part.size());
        }
    }

    std::span<const DocumentPtr> m_documents;
    CueFinder m_finder;
    std::size_t m_chunkSize;
    std::vector<std::uint64_t> m_firstChunks;
    std::uint64_t m_chunkCount = 0;
    std::atomic<std::uint64_t> m_nextChunk = 0;
    std::vector<std::vector<std::uint32_t>> m_newlines;
    Survey m_survey;
};

} // namespace

void HitMap::mark(std::uint64_t offset) {
    const std::uint64_t cell = offset / cellSize;
    const std::uint64_t bit = std::uint64_t{1} << cell % 64;
    const std::atomic_ref word(m_bits[cell / 64]);
    if ((word.load(std::memory_order_relaxed) & bit) == 0)
        word.fetch_or(bit, std::memory_order_relaxed);
}

std::optional<std::uint64_t> HitMap::next(std::uint64_t offset) const {
    for (std::uint64_t cell = offset / cellSize; cell / 64 < m_bits.size(); cell += 64 - cell % 64) {
        if (const std::uint64_t bits = m_bits[cell / 64] >> cell % 64)
            return (cell + std::countr_zero(bits)) * cellSize;
    }
    return std::nullopt;
}

std::optional<Survey> survey(std::span<const DocumentPtr> documents, std::span<const std::string> cues,
                             std::size_t chunkSize, const std::stop_token& stop,
                             const std::function<void(double)>& onProgress) {
    Surveyor surveyor(documents, cues, chunkSize);
    const auto threads =
        std::min<std::uint64_t>({std::thread::hardware_concurrency(), mostThreads, surveyor.chunkCount() / 4});
    std::vector<std::future<void>> others;
    for (std::uint64_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&] { surveyor.work(stop, {}); }));
    surveyor.work(stop, onProgress);
    for (std::future<void>& other : others)
        other.get();
    if (stop.stop_requested())
        return std::nullopt;
    return surveyor.finish();
}

} // namespace culprit::scan
