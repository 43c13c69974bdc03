#pragma once

#include "core/base/text.h"

namespace culprit {

/// Reads a fixed layout from the front of a text, for the lines that are too frequent for a Pattern. Once a step
/// fails, the later ones do nothing and the cursor is false:
///
///     if (Cursor(text).take("[rank").number(rank).take("]:")) ...
class Cursor {
public:
    explicit Cursor(std::string_view text) : m_rest(text) {}

    explicit operator bool() const { return m_good; }
    std::string_view rest() const { return m_rest; }

    [[gnu::always_inline]] Cursor& take(std::string_view literal) {
        return require(m_good && consume(m_rest, literal));
    }
    [[gnu::always_inline]] Cursor& maybe(std::string_view literal) {
        if (m_good)
            consume(m_rest, literal);
        return *this;
    }
    /// Any number of blanks, or none.
    Cursor& spaces() {
        m_rest = trimLeft(m_rest);
        return *this;
    }
    Cursor& end() { return require(trimLeft(m_rest).empty()); }

    /// One or more characters that `accepts` holds for.
    template <typename Predicate>
    [[gnu::always_inline]] Cursor& run(Predicate accepts, std::string_view* found = nullptr) {
        std::size_t length = 0;
        while (m_good && length < m_rest.size() && accepts(m_rest[length]))
            ++length;
        if (found != nullptr && length > 0)
            *found = m_rest.substr(0, length);
        m_rest.remove_prefix(length);
        return require(length > 0);
    }
    Cursor& digits() { return run(isDigit); }
    Cursor& number(int& value) {
        std::string_view text;
        if (!run(isDigit, &text) || text.size() > 9)
            return require(false);
        value = 0;
        for (const char digit : text)
            value = value * 10 + (digit - '0');
        return *this;
    }
    Cursor& address() { return take("0x").run(isHexDigit); }
    Cursor& word(std::string_view& found) {
        return run([](char c) { return !isSpace(c); }, &found);
    }
    /// Everything up to `delimiter`, which is passed over too.
    Cursor& until(std::string_view delimiter, std::string_view& found) {
        const std::size_t at = m_good ? findIn(m_rest, delimiter) : std::string_view::npos;
        if (at == std::string_view::npos)
            return require(false);
        found = m_rest.substr(0, at);
        m_rest.remove_prefix(at + delimiter.size());
        return *this;
    }

private:
    Cursor& require(bool condition) {
        m_good = m_good && condition;
        return *this;
    }

    std::string_view m_rest;
    bool m_good = true;
};

} // namespace culprit
