#pragma once

#include "core/base/types.h"
#include "core/model/moment.h"

#include <optional>
#include <string_view>

namespace culprit::lines {

enum class Severity : std::uint8_t { unknown, info, warning, error, fatal };

/// What a line of a paste is, apart from its words. Every line of a job's own log is `text`.
enum class Part : std::uint8_t {
    text,
    title,   ///< of a report, which often quotes an error
    speaker, ///< starts a comment; the line's text is the author
    markup,  ///< a code fence or the like; the line's text is empty
};

/// One thing that one process printed. A physical line can hold several. The views last until the next line.
struct Line {
    std::string_view text;  ///< without prefixes, but with its indentation
    std::string_view body;  ///< `text` without blanks at either end
    std::string_view stamp; ///< the logger's prefix: time, level and source file
    LineNumber number{1};
    FileId file{};
    StreamId stream{};
    StreamId outer{}; ///< the stream with one tag fewer; the same as `stream` for an untagged line
    Severity severity = Severity::unknown;
    Moment time;
    Part part = Part::text;
    bool pasted = false;      ///< it stands in a report or thread, where people write between the output
    bool progressBar = false; ///< it is a redraw of a progress bar
    bool cueless = false;     ///< the scan has shown that it holds no cue
    std::optional<Rank> rank; ///< if a logger names one in the line itself
    /// If not 0, it is shared by the lines of one LineDecoder that differ only in tags, digits and addresses.
    std::uint32_t form = 0;
    std::uint64_t digits = 0; ///< a hash; with the form, it leaves only tags and addresses open
};

} // namespace culprit::lines
