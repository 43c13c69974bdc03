#pragma once

#include "core/base/pattern.h"
#include "core/model/category.h"

#include <algorithm>
#include <utility>

namespace culprit {

/// All that the engine knows about a message. docs/rules.md says what each one does.
enum class Trait : std::uint8_t {
    harmless,
    hint,
    relay,
    preface,
    victim,
    timeout,
    teardown,
    death,
    external,
    report,
    fatal,
    sticky,
    asynchronous,
    routine,
    broad,
    started,
    restarting,
    completed,
    shutdown,
    accounted,
    locates,
    ready,
    setup,
};

/// A step of advice or a question, and when it applies.
struct Advice {
    std::string text;                ///< may name values, as in "{asked}"
    std::string when;                ///< empty, or a comparison of sizes such as "reserved - allocated > asked"
    std::vector<std::string> needs;  ///< words that must all hold; "a|b" is either
    std::vector<std::string> unless; ///< words of which none may hold
    bool isLeadIn = false;           ///< it is no step of its own, and stands before the next one that applies
};

struct Rule {
    std::string id;
    std::string title;
    std::string explanation;
    Category category = Category::programError;
    std::uint32_t traits = 0;
    std::vector<Category> masks; ///< what it can be a symptom of
    std::vector<Pattern> patterns;
    std::vector<Pattern> unless;
    std::vector<Pattern> values; ///< their named groups are what advice can quote
    std::string decode;          ///< the library whose status its messages hold
    std::vector<std::string> statuses;
    std::vector<Advice> advice;
    std::vector<Advice> questions;
    std::vector<std::string> probes;
    std::vector<std::string> matches;
    std::vector<std::string> ignores;
    int line = 0; ///< in its file

    template <typename... Traits>
    bool is(Traits... any) const {
        return (traits & ((1U << std::to_underlying(any)) | ...)) != 0;
    }
    /// Whether it marks a point in the job's life, and no failure.
    bool isMilestone() const {
        return is(Trait::started, Trait::restarting, Trait::ready, Trait::completed, Trait::shutdown);
    }
    bool canMask(Category cause) const { return std::ranges::contains(masks, cause); }
};

} // namespace culprit
