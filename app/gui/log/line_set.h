#pragma once

#include "core/base/types.h"

#include <algorithm>
#include <bit>

namespace culprit::gui {

/// A set of lines that grows at its end. It takes two bits for each line of the file, however many are in it.
class LineSet {
public:
    /// The line must come after all that are in the set.
    void append(LineNumber line) {
        m_words.resize(wordOf(line) + 1, {.before = m_size});
        m_words.back().bits |= bitOf(line);
        ++m_size;
    }

    void removeFrom(LineNumber line) {
        if (wordOf(line) >= m_words.size())
            return;
        m_size = countBefore(line);
        m_words.resize(wordOf(line) + 1);
        m_words.back().bits &= bitOf(line) - 1;
    }

    std::int64_t size() const { return m_size; }
    /// Between two lines, both included.
    std::int64_t countIn(LineNumber first, LineNumber last) const { return countBefore(last + 1) - countBefore(first); }

    std::int64_t countBefore(LineNumber line) const {
        if (wordOf(line) >= m_words.size())
            return m_size;
        const Word& word = m_words[wordOf(line)];
        return word.before + std::popcount(word.bits & (bitOf(line) - 1));
    }

    /// The line that has `index` others before it.
    LineNumber at(std::int64_t index) const {
        const auto word = std::ranges::upper_bound(m_words, index, {}, &Word::before) - 1;
        std::uint64_t bits = word->bits;
        for (std::int64_t skipped = word->before; skipped < index; ++skipped)
            bits &= bits - 1;
        return LineNumber{(word - m_words.begin()) * 64 + std::countr_zero(bits)};
    }

private:
    struct Word {
        std::uint64_t bits = 0;
        std::int64_t before = 0;
    };

    static std::size_t wordOf(LineNumber line) { return static_cast<std::size_t>(line) / 64; }
    static std::uint64_t bitOf(LineNumber line) { return std::uint64_t{1} << static_cast<std::size_t>(line) % 64; }

    std::vector<Word> m_words;
    std::int64_t m_size = 0;
};

} // namespace culprit::gui
