#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

/// The loops that see every byte, or every line that is read. The instruction set is chosen at run time.
namespace culprit::scan {

std::size_t countNewlines(std::string_view text);

/// Puts the offsets of the newlines in `text` at the start of `offsets`, which grows as needed, and returns how many.
std::size_t findNewlines(std::string_view text, std::vector<std::uint32_t>& offsets);

/// Replaces `offsets` by those of each E and F that may be a logger's level, as in "F0314 16:48:10" or "[E pool.cu:2]".
/// These are too short for a cue.
void findLevelLetters(std::string_view text, std::vector<std::uint32_t>& offsets);

/// An offset before which no "nan" or "inf" starts, in any letter case, unless as a part of "info".
std::size_t skipToNanOrInf(std::string_view text);

bool holdsByteIn(std::string_view text, char lowest, char highest);
inline bool holdsDigit(std::string_view text) {
    return holdsByteIn(text, '0', '9');
}

/// False only if the LineSplitter would leave the line as it is.
bool mayBeGlued(std::string_view line);

} // namespace culprit::scan
