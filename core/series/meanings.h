#pragma once

#include "core/series/fields.h"

#include <deque>
#include <unordered_map>

namespace culprit::series {

/// What a field says.
struct Meaning {
    enum class Kind : std::uint8_t { nothing, step, epoch, measure };
    Kind kind = Kind::nothing;
    const Measure* measure = nullptr;
    double scale = 1;     ///< turns the printed value into the measure's unit
    bool inverts = false; ///< tqdm turns to s/it when it is slow, and that is read as it/s
};

/// Tells by the words of a field's name and by its unit what it is, and remembers the answers.
class Meanings {
public:
    /// `evaluates` says that the line is about an evaluation. Measures last as long as this does.
    Meaning of(const Field& field, bool evaluates);

private:
    std::unordered_map<std::uint64_t, Meaning> m_known;
    std::deque<Measure> m_measures;
};

/// Whether `text` has a word such as "Test" or "validation".
bool mentionsEvaluation(std::string_view text);

/// Each line that announces a checkpoint holds one of these.
inline constexpr std::string_view checkpointCues[] = {"aved", "aving", "ave ", "rote", "riting"};

/// Whether a line says that a checkpoint is being written, or has been.
bool announcesCheckpoint(std::string_view text);

} // namespace culprit::series
