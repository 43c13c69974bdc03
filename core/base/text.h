#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace culprit {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isHexDigit(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isLetter(char c) {
    return isUpper(c) || isLower(c);
}
constexpr bool isWordCharacter(char c) {
    return isLetter(c) || isDigit(c) || c == '_';
}
constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}
constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c | 0x20) : c;
}

constexpr std::string_view trimLeft(std::string_view text) {
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    return text;
}
constexpr std::string_view trimRight(std::string_view text) {
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}
constexpr std::string_view trim(std::string_view text) {
    return trimRight(trimLeft(text));
}

/// As find(), rfind() and contains() of std::string_view, but faster on lines that are parsed by the million.
std::size_t findIn(std::string_view text, std::string_view part);
std::size_t findLastIn(std::string_view text, std::string_view part);
inline bool contains(std::string_view text, std::string_view part) {
    return findIn(text, part) != std::string_view::npos;
}

/// Removes `prefix` from the front of `text` if it is there. Inlined, a literal needs no call of memcmp.
[[gnu::always_inline]] constexpr bool consume(std::string_view& text, std::string_view prefix) {
    if (text.size() < prefix.size() ||
        std::char_traits<char>::compare(text.begin(), prefix.begin(), prefix.size()) != 0)
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

inline bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return contains(text, part); });
}
inline bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> prefixes) {
    for (const std::string_view prefix : prefixes) {
        if (prefix.empty() || (text.starts_with(prefix.front()) && text.starts_with(prefix)))
            return true;
    }
    return false;
}
inline bool endsWithAny(std::string_view text, std::initializer_list<std::string_view> suffixes) {
    for (const std::string_view suffix : suffixes) {
        if (suffix.empty() || (text.ends_with(suffix.back()) && text.ends_with(suffix)))
            return true;
    }
    return false;
}
inline bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::contains(choices, text);
}

/// Removes the last `separator` and all after it from `text`, and returns what followed it.
inline std::optional<std::string_view> cutTail(std::string_view& text, std::string_view separator) {
    const std::size_t at = findLastIn(text, separator);
    if (at == std::string_view::npos)
        return std::nullopt;
    const std::string_view tail = text.substr(at + separator.size());
    text = text.substr(0, at);
    return tail;
}

/// What follows the last slash or backslash.
std::string_view baseName(std::string_view path);

std::string lowered(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// The whole of `text` as a decimal integer.
std::optional<int> parseInt(std::string_view text);

/// At most `limit` bytes of `text`, cut between characters, with an ellipsis if anything was cut.
std::string shortened(std::string_view text, std::size_t limit);

/// `text` without ANSI escape sequences.
std::string withoutEscapes(std::string_view text);

/// Valid UTF-8 that is safe to show: no escape sequences, and no control or direction characters but the tab.
std::string printable(std::string_view text);

/// The same on every machine and in every release, so it may be stored.
std::uint64_t stableHash(std::string_view text, std::uint64_t seed = 0);

} // namespace culprit
