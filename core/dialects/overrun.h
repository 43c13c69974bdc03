#pragma once

#include "core/dialects/parser.h"

namespace culprit::dialects {

/// Takes a parser past the end of its stretch, until it has the rest of each block that began in it. The parser of
/// the next stretch starts cold, and sees only fragments of those blocks.
class Overrun final : public scan::LineSink {
public:
    /// `first` is the first line of the next stretch. `taken` holds, for each stream that has one, the last line
    /// that the blocks of earlier stretches took. `streams` may grow.
    Overrun(Parser& parser, const scan::Streams& streams, LineNumber first, std::vector<LineNumber> taken);

    void onLine(const Line& line) override;
    void onGap(std::int64_t) override {}
    bool wantsMore() const override { return m_patience > 0 && (m_unfinishedCount > 0 || !m_pastOverlap); }
    bool passOver(StreamId stream) override;

    /// Whether the block belongs to the stretch, and not to the next.
    bool owns(const Block& block) const;

    /// The blocks that start before this line belong to the stretch. It gives the next parser some lines of context.
    LineNumber border() const { return m_border; }
    /// As in the constructor, with this stretch among the earlier ones.
    const std::vector<LineNumber>& taken() const { return m_taken; }

private:
    bool isUnfinished(StreamId stream) const;
    void findUnfinished();
    void review(StreamId stream, StreamId printer, LineNumber line);

    Parser& m_parser;
    const scan::Streams& m_streams;
    LineNumber m_border;
    std::vector<LineNumber> m_taken;
    std::vector<bool> m_unfinished;
    std::vector<bool> m_outer; ///< the streams with fewer tags than one of those, where its lines may turn up
    std::size_t m_unfinishedCount = 0;
    std::size_t m_patience = 1;
    bool m_pastOverlap = false;
};

} // namespace culprit::dialects
