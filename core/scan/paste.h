#pragma once

#include "core/scan/line.h"

#include <span>
#include <string>

namespace culprit::scan {

/// A short text with the damage of copying and pasting undone.
struct MendedText {
    struct Row {
        std::string text;
        LineNumber number{1}; ///< of its first physical line
        Part part = Part::text;
    };
    std::vector<Row> rows;
    bool pasted = false; ///< people wrote in it
};

/// Undoes entities, quote marks, typographic quotes, Markdown and the hard wrapping of a terminal, and finds where
/// each comment of a thread starts. `fromPage` says that the text is known to be that of a web page.
MendedText mend(std::string_view text, bool fromPage);

/// A file that was copied from the page of a commit has a plus before every line. Gives the width of that, or 0.
std::size_t diffMargin(std::span<const std::string_view> lines);

/// `line` without a diff's plus and the marks of a quotation.
std::string_view withoutMargin(std::string_view line, std::size_t diffMargin);

} // namespace culprit::scan
