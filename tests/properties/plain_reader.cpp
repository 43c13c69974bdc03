#include "tests/properties/plain_reader.h"

#include "core/base/text.h"
#include "core/diagnosis/environment.h"
#include "core/diagnosis/lead_up.h"
#include "core/diagnosis/verdict.h"
#include "core/grouping/collector.h"
#include "core/hangs/memory_use.h"
#include "core/hangs/verdict.h"
#include "core/input/storage.h"
#include "core/lines/line_splitter.h"
#include "core/parse/parser.h"
#include "tests/support/analysis.h"

namespace culprit::test {
namespace {

struct Sink final : parse::BlockSink {
    void onBlock(dialects::Block& block) override { classifier.add(block, classified); }
    void onNotable(const lines::Line& line) override { environment.read(line); }

    dialects::FramePool frames;
    grouping::BlockClassifier classifier{builtInRules(), frames.store()};
    grouping::ClassifiedBlocks classified;
    diagnosis::EnvironmentReader environment;
};

const scan::CueFinder& allCues() {
    static const scan::CueFinder finder = [] {
        std::vector<std::string> cues = parse::Parser::cues();
        for (const auto& more : {builtInRules().cues(), diagnosis::EnvironmentReader::cues()})
            cues.insert(cues.end(), more.begin(), more.end());
        return scan::CueFinder(cues, {});
    }();
    return finder;
}

LineIndex indexOf(const DocumentPtr& document, std::string_view text) {
    std::vector<std::uint32_t> newlines;
    for (std::size_t at = 0; at < text.size(); at += LineIndex::blockSize)
        newlines.push_back(static_cast<std::uint32_t>(std::ranges::count(text.substr(at, LineIndex::blockSize), '\n')));
    return {document, newlines};
}

} // namespace

std::shared_ptr<const Analysis> analyzePlainly(std::string text) {
    const DocumentPtr document = openText("job.log", std::move(text));
    text = input::readBytes(*document, 0, document->size());
    auto analysis = std::make_shared<Analysis>();
    analysis->files.add(indexOf(document, text));
    const std::optional<lines::MendedText> mended = lines::mendIfCopied(*document, analysis->warnings);
    lines::MendedText own;
    for (const std::string_view line : split(text, '\n'))
        own.rows.push_back({std::string(lines::withoutMargin(line, 0)), LineNumber{std::ssize(own.rows) + 1}});
    own.rows.resize(analysis->files[FileId{}].lineCount());

    job::Findings findings;
    Sink sink;
    parse::Parser parser(FileId{}, sink.frames, builtInRules(), allCues(), sink);
    lines::Demultiplexer demultiplexer(findings.streams, FileId{}, "job.log",
                                       text.substr(0, lines::Reader::sampleSize));
    lines::LineSplitter splitter;
    for (const lines::MendedText::Row& row : (mended ? *mended : own).rows) {
        for (const lines::LineSplitter::Piece& piece : splitter.split(row.text)) {
            lines::Line line{.number = row.number,
                             .part = row.part,
                             .pasted = mended && mended->pasted,
                             .progressBar = piece.progressBar};
            demultiplexer.split(piece.text, line);
            parser.onLine(line);
        }
    }
    parser.closeAll();

    grouping::Collector collector(builtInRules());
    grouping::Collector::Source source{sink.classified, sink.frames.store()};
    for (const grouping::ClassifiedBlock& block : sink.classified.list)
        collector.add(block, source);
    analysis->environment = sink.environment.finish();
    findings.groups = collector.finish(diagnosis::usesOldNumbers(analysis->environment));
    findings.authors = parser.authors();
    std::vector<bool> taken(own.rows.size() + 1);
    for (const LineSpan& lines : parser.takenLines()) {
        for (LineNumber line = lines.first; line <= lines.last; line = line + 1)
            taken[std::to_underlying(line)] = true;
    }
    findings.files.add(
        {&analysis->files[FileId{}], mended ? &*mended : nullptr, std::move(taken), demultiplexer.labels()});
    const job::Model model = job::modelOf(findings, builtInRules(), {});
    diagnosis::diagnose(*analysis, findings, model, {});
    diagnosis::addLeadUp(*analysis, model, builtInRules(), {});
    hangs::judgeMemory(*analysis);
    hangs::judgeHang(*analysis, builtInRules());
    return analysis;
}

} // namespace culprit::test
