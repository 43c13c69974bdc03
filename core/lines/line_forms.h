#pragma once

#include "core/lines/line.h"
#include "core/scan/byte_pattern.h"

#include <string>
#include <vector>

namespace culprit::lines {

/// Remembers recent lines, to know those that are printed again with other numbers. Most of a log is made of them,
/// and what was found out about the first need not be found out again.
class LineForms {
public:
    /// The same text means something else as a whole physical line than as a piece of one.
    enum class Shelf : std::uint8_t { whole, piece, bar };

    /// If `text`, which follows a line's tags, has a known form: fills in the line's form, and what its stamp says.
    /// The lines of a paste have no forms.
    bool recall(std::string_view text, Shelf shelf, Line& line) {
        m_candidate = nullptr;
        if (m_rest == 0)
            return !line.pasted && lookUp(text, shelf, line);
        --m_rest;
        return false;
    }

    /// Whether recall() has failed only because the stamp shows another minute.
    bool knowsAllButMinute() const { return m_candidate != nullptr && m_candidateMatches; }

    /// After recall() has failed on `text`, which holds no further tag. `line` is what it came to, and may get a form.
    void learn(std::string_view text, Line& line) {
        if (m_candidate != nullptr)
            store(text, line);
    }

private:
    struct Form {
        std::uint64_t key = 0;
        std::uint32_t id = 0;
        std::uint16_t stampSize = 0;
        std::uint16_t secondsAt = 0; ///< in the stamp; 0 if it has no clock
        Severity severity = Severity::unknown;
        Moment minute;
        std::string untilSeconds;  ///< of the stamp that gave `minute`
        scan::BytePattern pattern; ///< empty until the key has been seen twice
    };

    bool lookUp(std::string_view text, Shelf shelf, Line& line);
    void store(std::string_view text, Line& line);
    static bool storeStamp(Form& form, std::string_view text, const Line& line);

    std::vector<Form> m_forms;
    Form* m_candidate = nullptr;
    bool m_candidateMatches = false; ///< in all but its minute
    std::uint32_t m_lastId = 0;
    int m_rest = 256; ///< lines to let go by at the start, since the table does not pay for so few
};

} // namespace culprit::lines
