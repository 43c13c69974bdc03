#include "core/dialects/parser.h"

#include "core/base/text.h"
#include "core/dialects/dialect.h"

#include <algorithm>

namespace culprit::dialects {
namespace {

/// How many lines are read after a block: enough for its next line, or its stream's next steps, to turn up among
/// those of hundreds of other ranks. A line that is merely unclear gets fewer, as a log can have millions.
constexpr int patienceForBlock = 1000;
constexpr int patienceForLine = 12;

bool offerToDialects(const Line& line, Builder& builder) {
    return builder.resume(line) != Outcome::notHandled ||
           std::ranges::any_of(allDialects(), [&](const Dialect& dialect) { return dialect.read(line, builder); });
}

/// Whether the next lines may belong to a known message: one of PyTorch's, or one that only introduces them.
bool mayGoOn(const Line& line, Fate fate) {
    return contains(line.stamp, ".cpp:") || line.body.ends_with(':') || (fate == Fate::unclear && line.stamp.empty());
}

bool continuesWarning(const Line& line, const Statement& previous) {
    return line.number == previous.line + 1 && previous.text.ends_with(':') && previous.text.contains("Warning:");
}

} // namespace

Parser::Parser(BlockSink& sink) : m_sink(sink) {}

std::vector<std::string> Parser::cues() {
    std::vector<std::string> cues;
    for (const Dialect& dialect : allDialects())
        cues.insert(cues.end(), dialect.cues.begin(), dialect.cues.end());
    for (const std::string_view cue : fallback().cues)
        cues.emplace_back(cue);
    return cues;
}

void Parser::addFiles(FileId last) {
    while (m_files.size() <= std::to_underlying(last)) {
        m_files.push_back(
            std::make_unique<FileState>(Workshop{.frames = &m_frames,
                                                 .deliver = [this](Block& block) { m_sink.onBlock(block); },
                                                 .file = static_cast<FileId>(m_files.size())}));
    }
}

Parser::StreamState& Parser::addStream(std::size_t index, FileState& file) {
    m_streams.resize(std::max(m_streams.size(), index + 1));
    m_streams[index] = std::make_unique<StreamState>(Builder(file.workshop));
    return *m_streams[index];
}

void Parser::closeAll(FileState& file) {
    for (StreamState* stream : file.busy) {
        stream->builder.close();
        stream->busy = false;
    }
    file.busy.clear();
    file.lastTagged.reset();
}

/// Ray and PyTorch tag only the first line of some blocks.
bool Parser::continuesTaggedBlock(const Line& line, FileState& file, const Builder& own) {
    if (!file.lastTagged || file.lastTagged->second != line.stream || !line.stamp.empty())
        return false;
    Builder& tagged = stateOf(file.lastTagged->first, file).builder;
    if (!tagged.isOpen() || own.awaitsMessage())
        return false;
    Line adopted = line;
    adopted.stream = file.lastTagged->first;
    if (line.body.starts_with("Traceback")) // another process's, unless the tagged message wraps it
        return !tagged.awaitsMessage() && tagged.resume(adopted) != Outcome::notHandled;
    if (line.body.starts_with("terminate called") || !offerToDialects(adopted, tagged)) {
        // PyTorch's advice stands between a tagged message and its frames.
        if (!tagged.acceptsDetail(line) || tagged.hasFrames() || activityOf(line).steps() > 0)
            return false;
        tagged.addDetail(line);
    }
    return true;
}

void Parser::read(const Line& line, const Activity* note, Builder& builder) {
    if (!line.progressBar && offerToDialects(line, builder))
        return;
    std::optional<Fate> known = line.progressBar || note != nullptr ? std::nullopt : m_sink.recognise(line);
    if (known == Fate::raised && continuesWarning(line, builder.previous().statement))
        known = Fate::warning;
    std::optional<Activity> measured = note != nullptr ? std::optional(*note) : std::nullopt;
    const auto activity = [&] { return measured ? *measured : measured.emplace(activityOf(line)); };
    // A shell's or a launcher's notice of a death is never a part of the message before it.
    if (known != Fate::fatal && builder.acceptsDetail(line) && activity().steps() + activity().runs == 0) {
        builder.addDetail(line);
    } else if (known == Fate::raised && builder.awaitsMessage() && line.stamp.empty()) {
        builder.setMessage(line, line.body);
    } else if (known && (*known < Fate::warning || !builder.awaitsMessage())) {
        builder.open(line, line.body, *known).exception = mayGoOn(line, *known);
    } else if (static const Dialect last = fallback();
               builder.awaitsMessage() || line.progressBar || !last.read(line, builder)) {
        builder.passOrdinary(line, activity());
    }
}

void Parser::take(const Line& line, const Activity* note) {
    FileState& file = stateOf(line.file);
    file.patience = std::max(file.patience - 1, 0);
    StreamState& stream = stateOf(line.stream, file);
    Builder& builder = stream.builder;
    if (note != nullptr && !builder.isOpen()) {
        file.lastTagged.reset();
        return builder.passOrdinary(line, *note);
    }
    if (line.part == scan::Part::speaker || line.part == scan::Part::markup) {
        closeAll(file);
        if (line.part == scan::Part::speaker) {
            file.workshop.comment = static_cast<std::uint32_t>(m_authors.size());
            m_authors.emplace_back(line.body);
        }
        return;
    }
    if (line.body.empty())
        return builder.passBlank();
    file.workshop.handling = false;
    if (continuesTaggedBlock(line, file, builder)) {
        file.patience = patienceForBlock;
        return;
    }
    read(line, note, builder);
    file.lastTagged.reset();
    if (file.workshop.handling && line.outer != line.stream)
        file.lastTagged.emplace(line.stream, line.outer);
    if (!file.workshop.handling || !builder.isOpen())
        return;
    const bool grave = builder.block().fate <= Fate::raised || builder.hasFrames();
    file.patience = std::max(file.patience, grave ? patienceForBlock : patienceForLine);
    if (!std::exchange(stream.busy, true))
        file.busy.push_back(&stream);
}

void Parser::onGap(FileId file, StreamId untagged, std::int64_t lines) {
    FileState& state = stateOf(file);
    closeAll(state);
    state.patience = 0;
    stateOf(untagged, state).builder.passGap(activityOfGap(lines));
    state.workshop.inFile += activityOfGap(lines);
}

void Parser::onPassed(FileId file, StreamId stream) {
    FileState& inFile = stateOf(file);
    StreamState& state = stateOf(stream, inFile);
    ++state.passed;
    const Activity activity = activityOfGap(state.passed) - activityOfGap(state.passed - 1);
    inFile.patience = std::max(inFile.patience - 1, 0);
    inFile.workshop.inFile += activity;
    state.builder.passGap(activity);
}

void Parser::showOpenBlocks(BlockSink& sink) const {
    Workshop aside{.deliver = [&](Block& block) { sink.onBlock(block); }};
    for (const std::unique_ptr<FileState>& file : m_files) {
        for (const StreamState* stream : file->busy)
            stream->builder.copyOfBlock(aside).close();
    }
}

Activity Parser::activityIn(StreamId stream) const {
    const std::size_t index = std::to_underlying(stream);
    return index < m_streams.size() && m_streams[index] ? m_streams[index]->builder.activity() : Activity{};
}

Activity Parser::activityIn(FileId file) const {
    const std::size_t index = std::to_underlying(file);
    return index < m_files.size() ? m_files[index]->workshop.inFile : Activity{};
}

} // namespace culprit::dialects
