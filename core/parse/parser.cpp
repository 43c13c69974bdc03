#include "core/parse/parser.h"

#include "core/base/text.h"
#include "core/dialects/dialect.h"
#include "core/lines/work.h"

#include <algorithm>

namespace culprit::parse {
namespace {

using dialects::allDialects;
using dialects::Dialect;
using dialects::fallback;
using dialects::Outcome;
using dialects::Statement;

/// Whether the next lines may belong to a known message: one of PyTorch's, or one that only introduces them.
bool mayGoOn(const Line& line, Ending ending) {
    return ending != Ending::milestone && (contains(line.stamp, ".cpp:") || line.body.ends_with(':') ||
                                           (ending == Ending::unclear && line.stamp.empty()));
}

bool showsWork(const Line& line) {
    return lines::signOf(line) >= lines::Sign::step;
}

/// A message may have a second paragraph that says more than its first, as those of Hugging Face's hub do.
bool isSecondParagraph(const Line& line, const Builder& builder) {
    const Block& block = builder.block();
    return builder.isOpen() && block.exception && block.ending == Ending::fatal && !builder.awaitsMessage() &&
           !block.traces.empty() && block.details.empty() && line.stamp.empty() && !line.pasted &&
           line.number == block.message.line + 2 && block.span.last == block.message.line;
}

bool continuesWarning(const Line& line, const Statement& previous) {
    // Ray appends its count of a line's repeats.
    const std::string_view text = std::string_view(previous.text).substr(0, previous.text.rfind(" [repeated "));
    return line.number == previous.line + 1 && text.ends_with(':') && text.contains("Warning:");
}

} // namespace

Parser::Parser(FileId file, dialects::FramePool& frames, const Catalogue& catalogue, const scan::CueFinder& cues,
               BlockSink& sink)
    : m_sink(sink), m_catalogue(catalogue), m_cues(cues),
      m_shared{.frames = &frames, .deliver = [&sink](Block& block) { sink.onBlock(block); }, .file = file} {}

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
        m_streams.push_back({std::make_unique<Builder>(m_shared)});
}

void Parser::closeAll() {
    for (const StreamId stream : m_busy) {
        stateOf(stream).builder->reset();
        stateOf(stream).attentive = false;
        stateOf(stream).busy = false;
    }
    m_attentive = 0;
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

    std::uint8_t& first = m_cache.firstDialect(line, builder);
    const bool awaited = builder.awaitsMessage();
    if (first == dialects.size())
        return false;
    if (const std::optional<SoleFrame> sole = m_cache.frameOf(line, awaited)) {
        builder.addSoleFrame(line, *sole);
        return true;
    }
    m_shared.soleFrame.reset();
    first = static_cast<std::uint8_t>(std::ranges::find_if(dialects.subspan(first), takes) - dialects.begin());
    if (m_shared.soleFrame)
        m_cache.keepFrame(line, awaited, *m_shared.soleFrame);
    return first < dialects.size();
}

bool Parser::offerToFallback(const Line& line, Builder& builder) {
    static const Dialect last = fallback();
    if (line.form == 0)
        return last.read(line, builder);
    bool& refused = m_cache.isNoComplaint(line);
    refused = refused || !last.read(line, builder);
    return !refused;
}

std::optional<Ending> Parser::recognise(const Line& line) {
    if (line.form == 0)
        return recogniseLine(line, m_catalogue).ending;
    std::optional<Recognition>& known = m_cache.recognitionOf(line);
    return known && !known->dependsOnDigits ? known->ending : known.emplace(recogniseLine(line, m_catalogue)).ending;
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
        if (!tagged.acceptsDetail(line) || tagged.hasFrames() || showsWork(line) ||
            recognise(line) == Ending::milestone)
            return false;
        tagged.addDetail(line);
    }
    return true;
}

bool Parser::read(const Line& line, Builder& builder) {
    if (offerToDialects(line, builder))
        return true;
    std::optional<Ending> known = recognise(line);
    if (known == Ending::raised && continuesWarning(line, builder.previous().statement))
        known = Ending::warning;
    // A shell's or a launcher's notice of a death is never a part of the message before it.
    if ((known != Ending::fatal && known != Ending::milestone && builder.acceptsDetail(line) && !showsWork(line)) ||
        (known == Ending::raised && isSecondParagraph(line, builder))) {
        builder.addDetail(line);
    } else if (known == Ending::raised && builder.awaitsMessage() && line.stamp.empty()) {
        builder.setMessage(line, line.body);
    } else if (known && (*known < Ending::warning || !builder.awaitsMessage())) {
        builder.open(line, line.body, *known).exception = mayGoOn(line, *known);
    } else {
        return !builder.awaitsMessage() && offerToFallback(line, builder);
    }
    return true;
}

bool Parser::holdsCue(const Line& line) {
    if (line.progressBar)
        return false;
    if (line.severity >= lines::Severity::error)
        return true;
    if (line.cueless)
        return false;
    if (line.form != 0 && m_cache.isCued(line))
        return true;
    const auto cue = m_cues.anyIn({line.stamp.empty() ? line.text.begin() : line.stamp.begin(), line.text.end()});
    if (line.form != 0)
        m_cache.isCued(line) = cue && std::ranges::none_of(*cue, isDigit);
    return cue.has_value();
}

/// A line that also holds a progress bar is not wholly taken.
void Parser::noteTaken(const Line& line) {
    if (line.number == m_lastBar)
        return;
    if (!m_taken.empty() && line.number - m_taken.back().last <= 1)
        m_taken.back().last = line.number;
    else
        m_taken.push_back({line.file, line.number, line.number});
}

void Parser::noteAttention(StreamId id) {
    StreamState& stream = stateOf(id);
    if (stream.builder->isAttentive() == stream.attentive)
        return;
    stream.attentive = !stream.attentive;
    m_attentive = stream.attentive ? m_attentive + 1 : m_attentive - 1;
    if (!std::exchange(stream.busy, true))
        m_busy.push_back(id);
}

void Parser::onLine(const Line& line) {
    if (m_attentive > 0 && !wantsMore(line.number))
        closeAll();
    if (line.part == lines::Part::speaker || line.part == lines::Part::markup) {
        closeAll();
        if (line.part == lines::Part::speaker) {
            m_shared.comment = static_cast<std::uint32_t>(m_authors.size());
            m_authors.emplace_back(line.body);
        }
        return;
    }
    Builder& builder = *stateOf(line.stream).builder;
    if (line.body.empty()) {
        if (builder.isOpen() || m_lastTagged)
            noteTaken(line);
        return builder.passBlank();
    }
    m_shared.handling = false;
    bool taken = !line.progressBar && continuesTaggedBlock(line, builder);
    bool cued = false;
    if (taken) {
        noteAttention(m_lastTagged->first);
    } else {
        builder.approach(line);
        const bool wasOpen = builder.isOpen();
        cued = !wasOpen && holdsCue(line);
        taken = !line.progressBar && (wasOpen || cued || line.pasted) && read(line, builder);
        if (!taken) {
            cued = wasOpen ? holdsCue(line) : cued;
            builder.passOrdinary(line, cued);
        }
        noteAttention(line.stream);
        m_lastTagged.reset();
        if (m_shared.handling && line.outer != line.stream)
            m_lastTagged.emplace(line.stream, line.outer);
    }
    if (line.progressBar && std::exchange(m_lastBar, line.number) != line.number && !m_taken.empty() &&
        m_taken.back().last == line.number)
        m_taken.back().last = line.number + -1;
    if (m_shared.handling)
        noteTaken(line);
    if (taken || cued)
        m_lastNotable = line.number;
    if (taken || cued || line.pasted)
        m_sink.onNotable(line);
}

void Parser::showOpenBlocks(std::function<void(Block&)> show) const {
    dialects::SharedParseState aside{.deliver = std::move(show)};
    for (const StreamId stream : m_busy)
        builderOf(stream)->copyOfBlock(aside).close();
}

const Builder* Parser::builderOf(StreamId stream) const {
    const std::size_t index = std::to_underlying(stream);
    return index < m_streams.size() ? m_streams[index].builder.get() : nullptr;
}

} // namespace culprit::parse
