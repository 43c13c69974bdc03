#pragma once

#include "core/diagnosis/environment.h"
#include "core/grouping/classified_block.h"
#include "core/parse/seam_reader.h"

namespace culprit::session {

/// The stages from bytes to classified blocks, for one chunk of one file. It shares nothing that changes with other
/// chunks' parsers, so they run side by side. Its streams and comments are counted from its own start.
class ChunkParser final : private parse::BlockSink {
public:
    struct Setup {
        const scan::CueScan& scan;
        const Catalogue& catalogue;
        const lines::MendedText* mended = nullptr; ///< to be read in place of the file, which is then one chunk
    };

    ChunkParser(const Setup& setup, FileId file, std::uint64_t start);

    /// Goes on to `end`, as Reader::readAroundCues() does. `onFull` must take the classified blocks, if there get to be
    /// many.
    void read(std::uint64_t end, lines::EndOfInput input, const std::function<bool(std::uint64_t)>& proceed,
              std::function<void()> onFull);
    /// Ends the blocks that are open at the end of the file.
    void close() { m_parser.closeAll(); }

    struct Seam {
        LineNumber border{};
        std::vector<LineNumber> taken;
    };
    /// Ends the blocks that are open at the end of the chunk, by reading into the next; see parse::SeamReader.
    Seam readSeam(std::span<const LineNumber> taken);

    /// The blocks that are still open, as if the input ended here.
    grouping::ClassifiedBlocks openBlocks() const;

    FileId file() const { return m_streams[lines::untagged].file; }
    std::uint64_t offset() const { return m_reader.offset(); }
    const lines::Streams& streams() const { return m_streams; }
    lines::Labels& labels() { return m_reader.labels(); }
    const std::vector<std::string>& authors() const { return m_parser.authors(); }
    const dialects::FrameStore& frames() const { return m_frames.store(); }
    /// What has been found since these were last emptied.
    grouping::ClassifiedBlocks& classified() { return m_classified; }
    std::vector<LineSpan>& takenLines() { return m_parser.takenLines(); }
    diagnosis::EnvironmentReader& environment() { return m_environment; }

private:
    void onNotable(const lines::Line& line) override;
    void onBlock(dialects::Block& block) override;

    Setup m_setup;
    lines::Streams m_streams;
    lines::Reader m_reader;
    dialects::FramePool m_frames;
    parse::Parser m_parser;
    std::optional<parse::SeamReader> m_seamReader;
    grouping::BlockClassifier m_classifier;
    grouping::ClassifiedBlocks m_classified;
    diagnosis::EnvironmentReader m_environment;
    std::function<void()> m_onFull;
};

} // namespace culprit::session
