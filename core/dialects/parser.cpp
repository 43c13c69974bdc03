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
/// As much progress as the diagnosis needs to see that a failure was survived: less after a trace in a tagged stream.
constexpr std::uint32_t settlingWork = 2 * Activity::workPerStep;
constexpr std::uint32_t settlingWorkAfterTrace = Activity::workPerStep;

/// Whether the next lines may belong to a known message: one of PyTorch's, or one that only introduces them.
bool mayGoOn(const Line& line, Fate fate) {
    return contains(line.stamp, ".cpp:") || line.body.ends_with(':') || (fate == Fate::unclear && line.stamp.empty());
}

/// A note after an exception that has its frames and its message is no part of it, unless both are of one record.
bool endsException(const Line& note, const Builder& builder) {
    return builder.block().exception && builder.hasFrames() && !builder.awaitsMessage() &&
           note.severity != builder.severity();
}

bool continuesWarning(const Line& line, const Statement& previous) {
    return line.number == previous.line + 1 && previous.text.ends_with(':') && previous.text.contains("Warning:");
}

} // namespace

Parser::Parser(FileId file, FramePool& frames, const NoteFinder* notes, BlockSink& sink)
    : m_sink(sink), m_notes(notes),
      m_workshop{.frames = &frames, .deliver = [&sink](Block& block) { sink.onBlock(block); }, .file = file} {}

std::vector<std::string> Parser::cues() {
    std::vector<std::string> cues;
    for (const Dialect& dialect : allDialects())
        cues.insert(cues.end(), dialect.cues.begin(), dialect.cues.end());
    for (const std::string_view cue : fallback().cues)
        cues.emplace_back(cue);
    return cues;
}

void Parser::addStreams(StreamId last) {
    while (m_streams.size() <= std::to_underlying(last))
        m_streams.push_back({std::make_unique<Builder>(m_workshop), settlingWork});
}

void Parser::expectMore() {
    m_patience = patienceForBlock;
}

void Parser::closeAll() {
    for (const StreamId stream : m_busy) {
        stateOf(stream).builder->close();
        stateOf(stream).busy = false;
    }
    m_busy.clear();
    m_lastTagged.reset();
}

bool Parser::offerToDialects(const Line& line, Builder& builder) {
    if (builder.resume(line) != Outcome::notHandled)
        return true;
    const std::span<const Dialect> dialects = allDialects();
    const auto takes = [&](const Dialect& dialect) { return dialect.read(line, builder); };
    if (line.form == 0)
        return std::ranges::any_of(dialects, takes);

    std::uint8_t& first = m_habits.firstDialect(line, builder);
    const bool awaited = builder.awaitsMessage();
    if (first == dialects.size())
        return false;
    if (const std::optional<SoleFrame> sole = m_habits.frameOf(line, awaited)) {
        builder.addSoleFrame(line, *sole);
        return true;
    }
    m_workshop.soleFrame.reset();
    first = static_cast<std::uint8_t>(std::ranges::find_if(dialects.subspan(first), takes) - dialects.begin());
    if (m_workshop.soleFrame)
        m_habits.keepFrame(line, awaited, *m_workshop.soleFrame);
    return first < dialects.size();
}

std::optional<Fate> Parser::recognise(const Line& line) {
    if (line.form == 0)
        return m_sink.recognise(line).fate;
    std::optional<Recognition>& known = m_habits.recognitionOf(line);
    return known && !known->dependsOnDigits ? known->fate : known.emplace(m_sink.recognise(line)).fate;
}

/// Ray and PyTorch tag only the first line of some blocks.
bool Parser::continuesTaggedBlock(const Line& line, const Builder& own) {
    if (!m_lastTagged || m_lastTagged->second != line.stream || !line.stamp.empty())
        return false;
    Builder& tagged = *stateOf(m_lastTagged->first).builder;
    if (!tagged.isOpen() || own.awaitsMessage())
        return false;
    Line adopted = line;
    adopted.stream = m_lastTagged->first;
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
    std::optional<Fate> known = line.progressBar || note != nullptr ? std::nullopt : recognise(line);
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
        passOrdinary(line, activity(), builder);
    }
}

void Parser::passOrdinary(const Line& line, const Activity& activity, Builder& builder) {
    if (activity.work > 0)
        m_gaps.onWork(line.stream == scan::untagged);
    builder.passOrdinary(line, m_counting ? activity : Activity{});
}

void Parser::onLine(const Line& line) {
    m_patience = std::max(m_patience - 1, 0);
    m_gaps.onLine();
    StreamState& stream = stateOf(line.stream);
    if (stream.told != stream.passed) {
        stream.builder->passGap(stream.untold());
        stream.told = stream.passed;
    }
    const bool mayBeNote =
        m_notes != nullptr && (line.severity == scan::Severity::info || line.severity == scan::Severity::warning);
    if (const auto note = mayBeNote ? m_notes->activityIfNote(line) : std::nullopt) {
        stream.workToSettle -= std::min(stream.workToSettle, note->timelyWork);
        return take(line, &*note, stream);
    }
    take(line, nullptr, stream);
    stream.workToSettle = stream.builder->hasFrames() ? settlingWorkAfterTrace : settlingWork;
    stateOf(line.outer).workToSettle = settlingWork; // a rank may tag its errors and not its progress
}

void Parser::take(const Line& line, const Activity* note, StreamState& stream) {
    Builder& builder = *stream.builder;
    if (note != nullptr && (!builder.isOpen() || endsException(line, builder))) {
        m_lastTagged.reset();
        return passOrdinary(line, *note, builder);
    }
    if (line.part == scan::Part::speaker || line.part == scan::Part::markup) {
        closeAll();
        if (line.part == scan::Part::speaker) {
            m_workshop.comment = static_cast<std::uint32_t>(m_authors.size());
            m_authors.emplace_back(line.body);
        }
        return;
    }
    if (line.body.empty())
        return builder.passBlank();
    m_workshop.handling = false;
    if (continuesTaggedBlock(line, builder)) {
        m_patience = patienceForBlock;
        return;
    }
    read(line, note, builder);
    m_lastTagged.reset();
    if (m_workshop.handling && line.outer != line.stream)
        m_lastTagged.emplace(line.stream, line.outer);
    if (!m_workshop.handling || !builder.isOpen())
        return;
    const bool grave = builder.block().fate <= Fate::raised || builder.hasFrames();
    m_patience = std::max(m_patience, grave ? patienceForBlock : patienceForLine);
    if (!std::exchange(stream.busy, true))
        m_busy.push_back(line.stream);
}

void Parser::onGap(std::int64_t lines) {
    closeAll();
    m_patience = 0;
    const GapGuess::Shares shares = m_gaps.onGap(lines);
    stateOf(scan::untagged).builder->passGap(shares.untagged);
    m_workshop.inFile += shares.inFile;
}

bool Parser::passOver(StreamId stream) {
    StreamState& state = stateOf(stream);
    if (state.workToSettle > 0)
        return false;
    m_patience = std::max(m_patience - 1, 0);
    ++m_workshop.inFile.lines;
    m_workshop.inFile.work += ++state.passed % unreadLinesPerWork == 0 ? 1 : 0;
    return true;
}

void Parser::showOpenBlocks(std::function<void(Block&)> show) const {
    Workshop aside{.deliver = std::move(show)};
    for (const StreamId stream : m_busy)
        builderOf(stream)->copyOfBlock(aside).close();
}

Activity Parser::activityIn(StreamId stream) const {
    const Builder* builder = builderOf(stream);
    Activity activity = builder != nullptr ? builder->activity() : Activity{};
    return builder != nullptr ? activity += m_streams[std::to_underlying(stream)].untold() : activity;
}

const Builder* Parser::builderOf(StreamId stream) const {
    const std::size_t index = std::to_underlying(stream);
    return index < m_streams.size() ? m_streams[index].builder.get() : nullptr;
}

} // namespace culprit::dialects
