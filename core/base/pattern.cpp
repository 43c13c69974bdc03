#include "core/base/pattern.h"

#include "core/base/shape.h"
#include "core/base/text.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <re2/re2.h>
#include <utility>

namespace culprit {
namespace {

/// What a search gave for the texts of one shape.
struct Answer {
    enum class State : std::uint8_t { unknown, absent, present, located };
    std::uint64_t key = 0;
    State state = State::unknown;
    std::array<std::pair<std::uint16_t, std::uint16_t>, std::tuple_size_v<Match>> groups; ///< start and size
};

} // namespace

struct Pattern::State {
    std::string expression;
    std::once_flag once;
    std::atomic<const RE2*> ready = nullptr;
    std::unique_ptr<RE2> compiled;
    std::uint64_t identity = 0; ///< 0 unless the expression is blind to digits

    /// A log repeats its lines with other numbers, and such an expression finds the same in all of them. So each
    /// thread remembers its last answers by the shape of the text. Null if there can be none.
    Answer* answerFor(std::string_view text) const {
        thread_local std::vector<Answer> answers(2048);
        if (identity == 0 || text.size() > longestShape)
            return nullptr;
        const std::uint64_t key = hashOfShape(text) ^ identity;
        Answer& answer = answers[key % 2048];
        if (std::exchange(answer.key, key) != key)
            answer.state = Answer::State::unknown;
        return &answer;
    }
};

Pattern::Pattern(std::string_view expression) : m_state(std::make_unique<State>()) {
    m_state->expression = expression;
}
Pattern::Pattern(Pattern&&) noexcept = default;
Pattern& Pattern::operator=(Pattern&&) noexcept = default;
Pattern::~Pattern() = default;

const RE2& Pattern::compiled() const {
    if (const RE2* ready = m_state->ready.load(std::memory_order_acquire))
        return *ready;
    std::call_once(m_state->once, [this] {
        RE2::Options options;
        options.set_encoding(RE2::Options::EncodingLatin1);
        options.set_log_errors(false);
        m_state->compiled = std::make_unique<RE2>(m_state->expression, options);
        m_state->identity = isBlindToDigits(m_state->expression) ? stableHash(m_state->expression) | 1U : 0;
        m_state->ready.store(m_state->compiled.get(), std::memory_order_release);
    });
    return *m_state->compiled;
}

bool Pattern::foundIn(std::string_view text) const {
    const RE2& expression = compiled();
    Answer* answer = m_state->answerFor(text);
    if (answer != nullptr && answer->state != Answer::State::unknown)
        return answer->state != Answer::State::absent;
    const bool found = expression.Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, nullptr, 0);
    if (answer != nullptr)
        answer->state = found ? Answer::State::present : Answer::State::absent;
    return found;
}

std::optional<Match> Pattern::search(std::string_view text) const {
    // Most searches fail, and failing is much faster when no groups are asked for.
    if (!foundIn(text))
        return std::nullopt;
    Match match;
    const int count = std::min(compiled().NumberOfCapturingGroups() + 1, static_cast<int>(match.size()));
    Answer* answer = m_state->answerFor(text);
    if (answer != nullptr && answer->state == Answer::State::located) {
        for (int group = 0; group < count; ++group)
            match[group] = text.substr(answer->groups[group].first, answer->groups[group].second);
        return match;
    }
    std::array<absl::string_view, std::tuple_size_v<Match>> groups;
    compiled().Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, groups.data(), count);
    for (int group = 0; group < count; ++group) {
        const std::size_t start = groups[group].data() == nullptr ? 0 : groups[group].data() - text.data();
        match[group] = text.substr(start, groups[group].size());
        if (answer != nullptr)
            answer->groups[group] = {start, groups[group].size()};
    }
    if (answer != nullptr)
        answer->state = Answer::State::located;
    return match;
}

std::string Pattern::replaceAll(std::string_view text, std::string_view replacement) const {
    std::string result(text);
    RE2::GlobalReplace(&result, compiled(), {replacement.data(), replacement.size()});
    return result;
}

std::vector<std::string> Pattern::groupNames() const {
    std::vector<std::string> names(std::max(compiled().NumberOfCapturingGroups(), 0) + 1);
    for (const auto& [number, name] : compiled().CapturingGroupNames())
        names[number] = name;
    return names;
}

const std::string& Pattern::expression() const {
    return m_state->expression;
}

std::string Pattern::error() const {
    return compiled().error();
}

} // namespace culprit
