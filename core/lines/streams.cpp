#include "core/lines/streams.h"

#include "core/base/cursor.h"
#include "core/base/pattern.h"
#include "core/lines/envelope.h"
#include "core/lines/short_tag.h"
#include "core/lines/stamp.h"
#include "core/lines/tags.h"

#include <map>

namespace culprit::lines {
namespace {

constexpr int mostPrefixes = 8;

std::string withoutDigits(std::string_view label) {
    std::string shape(label);
    std::erase_if(shape, isDigit);
    return shape;
}

/// Programs put their own name before a complaint, which may be all that a log holds.
bool mayBeLabel(std::string_view name) {
    return !containsAny(lowered(name), {"error", "exception", "warn", "info", "debug", "fatal", "critical"}) &&
           !isAnyOf(name, {"sbatch", "srun",  "salloc", "slurmstepd", "qsub",  "docker", "coredump",
                           "bash",   "sh",    "zsh",    "env",        "nohup", "make",   "cp",
                           "mv",     "mkdir", "cat",    "tar",        "ssh",   "mpirun", "nvcc"}) &&
           !isAnyOf(withoutDigits(name), {"python", "python."});
}

/// Only the first tag of a line can do without brackets.
[[gnu::always_inline]] inline bool mayStartWithTag(std::string_view text) {
    if (!text.starts_with('['))
        return text.starts_with('(');
    // These are dmlc's frame and the commonest stamps, and are printed by the thousand.
    const bool stamp = text.size() > 12 && ((isDigit(text[1]) && text[3] == ':' && text[6] == ':') ||
                                            (isUpper(text[1]) && text[6] == ' ' && isDigit(text[7])));
    return !stamp && !consume(text, "[bt]");
}

std::optional<Rank> rankInPath(std::string_view path) {
    static const Pattern pattern(
        R"((?i)(?:^|/)(?:rank[-_.=]?|attempt_\d+/|workerlog\.)(\d{1,6})(?:$|[/._-])|[-_.]rank[-_.]?(\d{1,6})(?:\.\w+)?$)");
    const auto match = pattern.search(path);
    if (!match || containsAny(lowered(baseName(path)), {"local_rank", "lora"}))
        return std::nullopt;
    return Rank{parseInt((*match)[(*match)[1].empty() ? 2 : 1]).value_or(0)};
}

/// A logger's "[rank 3]". PyTorch's process groups write the same for a rank within the group.
std::optional<Rank> rankInMessage(const Line& line) {
    std::string_view text = line.body;
    const bool bracketed = consume(text, "[");
    int number = 0;
    if (!consume(text, "rank") && !consume(text, "Rank") && !(bracketed && consume(text, "RANK")))
        return std::nullopt;
    Cursor cursor(text);
    const bool closed = cursor.maybe(":").maybe("=").spaces().number(number) &&
                        (bracketed ? startsWithAny(cursor.rest(), {"]", "/"}) : cursor.rest().starts_with(':'));
    if (!closed || contains(line.stamp, "ProcessGroup") || containsAny(line.body, {"atchdog", "NCCL", "Barrier"}))
        return std::nullopt;
    return Rank{number};
}

} // namespace

Demultiplexer::Demultiplexer(Streams& streams, FileId file, std::string_view path, std::string_view sample)
    : m_streams(streams) {
    streams.add({.file = file, .tags = stableHash({}, std::to_underlying(file)), .rank = rankInPath(path)});
    const std::vector<std::string_view> lines = culprit::split(sample, '\n');
    std::map<std::string, std::size_t> counts;
    m_hasColumns = std::ranges::any_of(lines, startsWithColumns);
    for (std::string_view line : lines) {
        line.remove_prefix(readEnvelope(line, m_hasColumns).length);
        if (const auto label = labelAndRest(line); label && mayBeLabel(label->first) && !label->second.contains("::"))
            ++counts[withoutDigits(label->first)];
    }
    for (const auto& [shape, count] : counts) {
        if (count >= 2 && count * 3 >= (lines.size() - 1) * 2)
            m_labels.insert(shape);
    }
}

/// A word and a colon start many messages, so a name is a label only if most lines have one like it, or once it
/// has stood before something that always starts a line.
bool Demultiplexer::isLabel(std::string_view name, std::string_view rest) {
    if (startsWithAny(rest, {"Traceback (most", "[rank", "[default", "terminate called", "slurmstepd: "}) &&
        mayBeLabel(name) && !isUpper(name[0]))
        m_labels.insert(withoutDigits(name));
    return !m_labels.empty() && m_labels.contains(withoutDigits(name));
}

[[gnu::always_inline]] inline bool Demultiplexer::takeKnownTag(std::string_view& text, StreamId& stream) const {
    const ShortTag tag = shortTagOf(text, stream);
    const std::optional<StreamId> known = tag.length > 0 ? m_shortcuts.find(tag.key) : std::nullopt;
    if (!known)
        return false;
    stream = *known;
    text.remove_prefix(tag.length);
    return true;
}

bool Demultiplexer::takeTag(std::string_view& text, StreamId& stream, bool first) {
    if (!first && !mayStartWithTag(text))
        return false;
    std::optional<Tag> tag;
    if (text.starts_with('[')) {
        tag = bracketedTag(text);
    } else if (text.starts_with('(')) {
        tag = parenthesisedTag(text);
    } else if (const auto label = first ? labelAndRest(text) : std::nullopt;
               label && isLabel(label->first, label->second)) {
        tag = Tag{.rest = label->second, .task = parseInt(label->first)};
        tag->host = tag->task ? std::string_view() : label->first;
    }
    if (!tag)
        return false;

    std::string_view name = trim(text.substr(0, text.size() - tag->rest.size()));
    if (name.ends_with(">:")) // one process, whichever descriptor it wrote to
        name = name.substr(0, name.find("<std"));
    const ShortTag shortcut = shortTagOf(text, stream);
    const bool isShort = shortcut.length == text.size() - tag->rest.size();
    text = tag->rest;
    const std::uint64_t key = stableHash(name, m_streams[stream].tags);
    if (const auto known = m_children.find(key)) {
        stream = *known;
    } else if (m_streams.size() < mostStreams) {
        Stream child = m_streams[stream];
        child.parent = stream;
        child.tags = key;
        child.firstLine.reset();
        child.firstTime = child.lastTime = {};
        child.rank = tag->rank ? Rank{*tag->rank} : child.rank;
        child.rankIsLogged = child.rankIsLogged && !tag->rank;
        child.task = tag->task ? tag->task : child.task;
        child.taskIsLocalRank = tag->task ? name.starts_with('[') : child.taskIsLocalRank;
        // A collector's pid may be that of the launcher, which passes on the lines of all its processes.
        child.pid = tag->pid || !m_streams[stream].parent ? tag->pid : child.pid;
        child.host = tag->host.empty() ? child.host : printable(tag->host);
        stream = m_children.tryAdd(key, m_streams.add(std::move(child)));
    } else {
        return true;
    }
    if (isShort)
        m_shortcuts.tryAdd(shortcut.key, stream);
    return true;
}

void Demultiplexer::takeEnvelope(std::string_view& text, Tags& tags) {
    const Envelope envelope = readEnvelope(text, m_hasColumns);
    text.remove_prefix(envelope.length);
    tags.time = envelope.time;
    if (envelope.source == 0)
        return;
    const std::uint64_t key = envelope.source ^ m_streams[untagged].tags;
    if (const auto known = m_children.find(key)) {
        tags.stream = *known;
    } else if (m_streams.size() < mostStreams) {
        Stream source{.file = m_streams[untagged].file,
                      .tags = key,
                      .rank = m_streams[untagged].rank,
                      .pid = envelope.pid,
                      .host = printable(envelope.host)};
        tags.stream = m_children.tryAdd(key, m_streams.add(std::move(source)));
    }
}

Demultiplexer::Tags Demultiplexer::firstTags(std::string_view text) {
    StreamId stream = untagged;
    if (std::string_view rest = text; takeKnownTag(rest, stream) && !mayStartWithTag(rest))
        return {stream, 1, static_cast<std::uint16_t>(text.size() - rest.size())};
    return readTags(text);
}

Demultiplexer::Tags Demultiplexer::readTags(std::string_view text) {
    Tags tags;
    text = text.substr(0, UINT16_MAX);
    std::string_view rest = text;
    if (m_hasColumns || mayStartWithEnvelope(rest))
        takeEnvelope(rest, tags);
    while (tags.count < mostPrefixes && (tags.count == 0 || mayStartWithTag(rest)) &&
           (takeKnownTag(rest, tags.stream) || takeTag(rest, tags.stream, tags.count == 0)))
        ++tags.count;
    tags.length = static_cast<std::uint16_t>(text.size() - rest.size());
    return tags;
}

void Demultiplexer::split(std::string_view text, const Tags& tags, Line& line) {
    line.stream = tags.stream;
    line.time = tags.time;
    text.remove_prefix(tags.length);
    for (int prefixes = tags.count; prefixes < mostPrefixes; ++prefixes) {
        if (prefixes > tags.count && (takeKnownTag(text, line.stream) || takeTag(text, line.stream, false)))
            continue;
        const Stamp stamp = readStamp(text);
        if (stamp.length == 0)
            break;
        const char* start = line.stamp.empty() ? text.begin() : line.stamp.begin();
        line.stamp = {start, text.begin() + stamp.length};
        line.severity = stamp.severity == Severity::unknown ? line.severity : stamp.severity;
        line.time = stamp.time.known() ? stamp.time : line.time;
        text.remove_prefix(stamp.length);
        if (!text.starts_with('[') && !text.starts_with('('))
            break;
    }
    complete(text, line);
}

void Demultiplexer::complete(std::string_view text, Line& line) {
    line.text = text;
    line.body = trim(text);
    if (const std::size_t at = line.body.starts_with('[') ? 1 : 0;
        line.body.size() > at + 4 && (line.body[at] | 0x20) == 'r' && (line.body[at + 2] | 0x20) == 'n')
        line.rank = rankInMessage(line);
    Stream& stream = m_streams[line.stream];
    if (line.rank && stream.task && !stream.rank && !line.stamp.empty()) {
        stream.rank = line.rank;
        stream.rankIsLogged = true;
    }
    line.file = stream.file;
    line.outer = stream.parent.value_or(line.stream);
    stream.firstLine = stream.firstLine.value_or(line.number);
    stream.lastLine = line.number;
    if (line.time.known()) {
        stream.firstTime = stream.firstTime.known() ? stream.firstTime : line.time;
        stream.lastTime = line.time;
    }
}

std::string bodyOf(std::string_view text) {
    Streams streams;
    Line line;
    Demultiplexer(streams, FileId{}, {}, text).split(text, line);
    return std::string(line.body);
}

} // namespace culprit::lines
