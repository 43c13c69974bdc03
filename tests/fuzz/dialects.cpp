#include "core/report/report.h"
#include "tests/support/analysis.h"

#include <cstdlib>

/// Any text ends in every report, or in a refusal. One input in sixteen is made long, and so is read around its cues.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace culprit;
    std::string text(data, data + size);
    if (size % 16 == 1)
        text = std::string(600'000, ' ').append("\n").append(text);
    try {
        const auto analysis = test::analyzeText(std::move(text), {.threads = 1});
        if (jsonReport(*analysis).empty() || textReport(*analysis, true).empty() || markdownReport(*analysis).empty() ||
            htmlReport(*analysis).empty())
            std::abort();
    } catch (const InputError&) {
        return 0;
    }
    return 0;
}
