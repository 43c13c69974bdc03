#include "core/base/say.h"
#include "core/diagnosis/analysis.h"
#include "probes/runner/verdict.h"

#include <array>
#include <utility>

namespace culprit::probe {

std::string_view nameOf(Outcome outcome) {
    static constexpr std::array<std::string_view, 6> names{"reproduced",  "not-reproduced", "mechanism",
                                                           "fault-found", "passed",         "inconclusive"};
    return names[std::to_underlying(outcome)];
}

std::string callOf(const Step& step) {
    const std::string call = step.device ? say("{}, device {}", step.call, *step.device) : step.call;
    return step.setting.empty() ? call : std::format("{} [{}]", call, step.setting);
}

std::string describe(const Step& step) {
    if (step.state == Step::State::running)
        return callOf(step);
    if (step.status.empty())
        return std::format("{}: {}", callOf(step), step.detail.empty() ? nameOf(step.state) : step.detail);
    return std::format("{}: {}{}", callOf(step), step.status, step.detail.empty() ? "" : " (" + step.detail + ")");
}

std::string placeOf(const Result& result) {
    if (!result.device)
        return result.host;
    return result.host.empty() ? say("device {}", *result.device) : say("{}, device {}", result.host, *result.device);
}

Experiment experimentOf(const Result& result) {
    return {result.probe, std::string(nameOf(result.outcome)),
            result.oddity.empty() ? result.reason : result.reason + ' ' + result.oddity, placeOf(result)};
}

std::vector<SweepPoint> sweepOf(const Result& result) {
    std::vector<SweepPoint> points;
    for (const Step& step : result.steps) {
        if (step.setting.empty())
            continue;
        if (points.empty() || points.back().setting != step.setting)
            points.push_back({.setting = step.setting, .injected = step.injected});
        if (step.state != Step::State::succeeded && points.back().status.empty())
            points.back().status = step.status.empty() ? nameOf(step.state) : step.status;
    }
    return points;
}

} // namespace culprit::probe
