#pragma once

#include "core/diagnosis/environment.h"
#include "core/dialects/overrun.h"
#include "core/grouping/digest.h"

namespace culprit::diagnosis {

/// The stages from bytes to digests, for one stretch of one file. It shares nothing that changes with other lanes, so
/// they run side by side. Its streams, comments and activity are counted from its own start.
class Lane final : private scan::LineSink, private dialects::BlockSink {
public:
    struct Setup {
        const scan::Survey& survey;
        const Catalogue& catalogue;
        const dialects::NoteFinder* notes = nullptr; ///< null for a short job, which is read whole
    };

    Lane(const Setup& setup, FileId file, std::uint64_t start);

    /// Goes on to `end`, as Reader::readAroundCues() does. `onFull` must take the digests, if there get to be many.
    void read(std::uint64_t end, scan::Reach reach, bool readsEnvironment,
              const std::function<bool(std::uint64_t)>& proceed, std::function<void()> onFull);
    /// Ends the blocks that are open at the end of the file.
    void close() { m_parser.closeAll(); }

    struct Seam {
        LineNumber border{};
        std::vector<LineNumber> taken;
    };
    /// Ends the blocks that are open at the end of the stretch, by reading into the next; see dialects::Overrun.
    Seam overrun(std::span<const LineNumber> taken);

    /// The digests of the blocks that are still open, as if the input ended here.
    grouping::Digests openBlocks() const;

    FileId file() const { return m_streams[scan::untagged].file; }
    std::uint64_t offset() const { return m_reader.offset(); }
    const scan::Streams& streams() const { return m_streams; }
    const dialects::Parser& parser() const { return m_parser; }
    const dialects::FrameStore& frames() const { return m_frames.store(); }
    /// What has been found since these were last emptied.
    grouping::Digests& digests() { return m_digests; }
    EnvironmentReader& environment() { return m_environment; }

private:
    void onLine(const scan::Line& line) override;
    void onGap(std::int64_t lines) override { m_parser.onGap(lines); }
    bool wantsMore() const override { return m_parser.wantsMore(); }
    bool passOver(StreamId stream) override { return m_parser.passOver(stream); }
    void onBlock(dialects::Block& block) override;
    dialects::Recognition recognise(const scan::Line& line) const override;

    Setup m_setup;
    scan::Streams m_streams;
    scan::Reader m_reader;
    dialects::FramePool m_frames;
    dialects::Parser m_parser;
    std::optional<dialects::Overrun> m_overrun;
    grouping::Digester m_digester;
    grouping::Digests m_digests;
    EnvironmentReader m_environment;
    std::function<void()> m_onFull;
};

} // namespace culprit::diagnosis
