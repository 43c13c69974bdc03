#include "core/diagnosis/weights.h"

#include "core/base/embedded.h"
#include "core/base/message.h"
#include "core/base/toml.h"
#include "core/model/analysis.h"

#include <array>

#include <cmath>

namespace culprit::diagnosis {
namespace {

/// In the order of Feature.
constexpr std::pair<std::string_view, std::string_view> features[] = {
    {"error", phrase("It says what went wrong in its own process.")},
    {"report", phrase("It is the system's own record of a fault.")},
    {"crash", phrase("A process crashed.")},
    {"kill", phrase("A process was killed from outside.")},
    {"stop", phrase("The job was stopped from outside.")},
    {"victim", phrase("This process only lost, or waited for, another.")},
    {"abort", phrase("An abort is how a process ends after an error.")},
    {"status", phrase("It only reports that something failed.")},
    {"complaint", phrase("It reads like an error, but need not have ended anything.")},
    {"warning", phrase("It is only a warning.")},
    {"ended", phrase("Its process did not recover from it.")},
    {"specific", phrase("It is a known kind of fault.")},
    {"first", phrase("No other failure came before it.")},
    {"explains-end", phrase("It explains how the job ended.")},
    {"unmasks", phrase("A later error is a known symptom of it.")},
    {"only-trouble", phrase("Nothing graver was pasted.")},
    {"last-word", phrase("The log ends with it.")},
    {"explained", phrase("Another failure explains it.")},
    {"may-be-symptom", phrase("It is often a symptom of something else.")},
    {"caught", phrase("Its trace looks like one that the program caught.")},
    {"output-follows", phrase("Ordinary output follows it.")},
    {"unordered-work", phrase("The job's other output may have been written after it.")},
    {"survived", phrase("The program went on after it.")},
    {"routine", phrase("The job got past errors like it before.")},
    {"torn", phrase("Its message is missing or torn.")},
    {"other-run", phrase("It may belong to another run.")},
    {"ambiguous", phrase("Its status is a number with two meanings.")},
    {"quoted", phrase("It is only quoted; the output itself is not here.")},
    {"reproduced", phrase("An experiment brought it about again.")},
    {"lead-up", phrase("The job's own numbers show it.")},
};

struct Numbers {
    std::array<float, std::size(features)> weights{};
    Calibration calibration;
};

Numbers loadNumbers() {
    const toml::table file = toml::parse(embedded::weights().front().content);
    const auto number = [&](std::string_view table, std::string_view key) {
        return file[table][key].value<double>().value();
    };
    Numbers numbers;
    for (std::size_t index = 0; index < numbers.weights.size(); ++index)
        numbers.weights[index] = static_cast<float>(number("weights", features[index].first));
    numbers.calibration = {
        static_cast<float>(number("rivals", "no-failure")), static_cast<float>(number("rivals", "not-in-log")),
        static_cast<float>(number("confidence", "temperature")), static_cast<float>(number("confidence", "high")),
        static_cast<float>(number("confidence", "medium"))};
    return numbers;
}

const Numbers& numbers() {
    static const Numbers loaded = loadNumbers();
    return loaded;
}

} // namespace

std::string_view nameOf(Feature feature) {
    return features[std::to_underlying(feature)].first;
}

std::string_view sentenceOf(Feature feature) {
    return features[std::to_underlying(feature)].second;
}

float weightOf(Feature feature) {
    return numbers().weights[std::to_underlying(feature)];
}

Confidence confidenceOf(float score, std::span<const float> rivals) {
    const Calibration& fitted = calibration();
    const auto odds = [&](float other) { return std::exp((other - score) / fitted.temperature); };
    float total = 1 + odds(fitted.notInLog);
    for (const float rival : rivals)
        total += odds(rival);
    return 1 / total >= fitted.high     ? Confidence::high
           : 1 / total >= fitted.medium ? Confidence::medium
                                        : Confidence::low;
}

const Calibration& calibration() {
    return numbers().calibration;
}

} // namespace culprit::diagnosis
