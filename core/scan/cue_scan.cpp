#include "core/scan/cue_scan.h"

#include "core/base/message.h"
#include "core/scan/simd.h"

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

class CueScan::Pass {
public:
    Pass(CueScan& scan, std::span<const DocumentPtr> documents, const ScanOptions& options)
        : m_scan(scan), m_documents(documents), m_options(options), m_cut(documents.size()) {
        scan.m_hits.resize(documents.size());
        scan.m_newlines.resize(documents.size());
        for (std::size_t file = 0; file < documents.size(); ++file) {
            const std::uint64_t size = documents[file]->size();
            const std::uint64_t seen =
                file < scan.m_files.size() ? scan.m_files[static_cast<FileId>(file)].document().size() : 0;
            // A cue may have been half written.
            const std::uint64_t start = seen == size ? size : seen - std::min(seen, CueFinder::longestCue);
            scan.m_hits[file].growTo(size);
            scan.m_newlines[file].resize((size + LineIndex::blockSize - 1) / LineIndex::blockSize);
            m_parts.push_back({m_readCount, start, seen});
            m_readCount += (size - start + options.readSize - 1) / options.readSize;
        }
    }

    std::uint64_t readCount() const { return m_readCount; }
    bool wasCut(std::size_t file) const { return m_cut[file]; }

    /// Reads parts until none is left.
    void work(const std::function<void(double)>& onProgress) {
        std::string buffer(m_options.readSize + CueFinder::longestCue, '\0');
        for (std::uint64_t read = 0; !m_options.stop.stop_requested() && (read = m_nextRead++) < m_readCount;) {
            const auto file = std::ranges::upper_bound(m_parts, read, {}, &Part::firstRead) - m_parts.begin() - 1;
            const Part& part = m_parts[file];
            const std::uint64_t offset = part.start + (read - part.firstRead) * m_options.readSize;
            const std::string_view text(buffer.data(), m_documents[file]->read(offset, buffer));
            if (text.size() < buffer.size() && offset + text.size() < m_documents[file]->size())
                m_cut[file] = true;
            const std::string_view own = text.substr(0, m_options.readSize);
            const std::uint64_t counted = std::min<std::uint64_t>(std::max(part.seen, offset) - offset, own.size());
            countLines(own.substr(counted), offset + counted, m_scan.m_newlines[file]);
            findCues(text, own.size(), offset, m_scan.m_hits[file]);
            if (onProgress)
                onProgress(static_cast<double>(read) / static_cast<double>(m_readCount));
        }
    }

private:
    struct Part {
        std::uint64_t firstRead = 0;
        std::uint64_t start = 0;
        std::uint64_t seen = 0; ///< the lines before this offset are already counted
    };

    /// Marks the cues that start in the first `size` bytes of `text`.
    void findCues(std::string_view text, std::size_t size, std::uint64_t offset, HitMap& map) const {
        thread_local std::vector<CueFinder::Hit> hits;
        thread_local std::vector<std::uint32_t> letters;
        for (std::size_t at = 0, length = 0; at < size; at += length) {
            const std::uint64_t within = (offset + at) % HitMap::regionSize;
            length = within < firstSlice ? firstSlice - within : HitMap::regionSize - within;
            if (map.isSaturated(offset + at))
                continue;
            m_scan.m_finder.find(text.substr(at, length + CueFinder::longestCue), hits);
            for (const CueFinder::Hit& hit : hits)
                map.mark(offset + at + hit.offset);
            findLevelLetters(text.substr(at, length + 1), letters);
            for (const std::uint32_t letter : letters)
                map.mark(offset + at + letter);
        }
    }

    CueScan& m_scan;
    std::span<const DocumentPtr> m_documents;
    const ScanOptions& m_options;
    std::vector<Part> m_parts;
    std::vector<std::atomic<bool>> m_cut;
    std::uint64_t m_readCount = 0;
    std::atomic<std::uint64_t> m_nextRead = 0;
};

bool CueScan::extend(std::span<const DocumentPtr> documents, const ScanOptions& options) {
    Pass pass(*this, documents, options);
    const auto threads = std::min<std::uint64_t>(options.threads, pass.readCount() / 4);
    std::vector<std::future<void>> others;
    for (std::uint64_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&] { pass.work({}); }));
    pass.work(options.onProgress);
    for (std::future<void>& other : others)
        other.get();
    if (options.stop.stop_requested())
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
