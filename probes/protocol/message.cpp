#include "probes/protocol/message.h"

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

namespace culprit::probe {
namespace {

constexpr std::size_t longestText = 600;

std::string dumped(const nlohmann::ordered_json& value) {
    return value.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

/// Leaves out what is empty or false.
class Object {
public:
    explicit Object(std::string_view type) { m_json["type"] = type; }

    Object& text(const char* key, std::string_view value) {
        value = value.substr(0, longestText);
        while (dumped(value).size() > longestText + 2)
            value.remove_suffix(value.size() / 16 + 1);
        return value.empty() ? *this : set(key, value);
    }
    Object& number(const char* key, std::optional<int> value) { return value ? set(key, *value) : *this; }
    Object& flag(const char* key, bool value) { return value ? set(key, true) : *this; }
    std::string line() const { return dumped(m_json) + '\n'; }

private:
    Object& set(const char* key, nlohmann::ordered_json value) {
        m_json[key] = std::move(value);
        return *this;
    }

    nlohmann::ordered_json m_json;
};

Object objectOf(const Hello& hello) {
    return Object("hello").number("version", hello.version).text("host", hello.host).text("asked", hello.asked);
}

Object objectOf(const Step& step) {
    return Object("step")
        .number("index", static_cast<int>(step.index))
        .text("call", step.call)
        .text("state", nameOf(step.state))
        .number("device", step.device)
        .flag("injected", step.injected)
        .text("setting", step.setting)
        .text("status", step.status)
        .text("canonical_status", step.canonicalStatus)
        .text("detail", step.detail);
}

Object objectOf(const Fact& fact) {
    return Object("fact").text("key", fact.key).text("label", fact.label).text("value", fact.value);
}

Object objectOf(const Printed& printed) {
    return Object("printed").text("text", printed.text);
}

Object objectOf(Done) {
    return Object("done");
}

Object objectOf(const Broken& broken) {
    return Object("broken").text("how", nameOf(broken.how)).number("number", broken.number).text("text", broken.text);
}

} // namespace

std::string_view nameOf(Step::State state) {
    return std::array{"running", "succeeded", "failed", "unavailable"}[std::to_underlying(state)];
}

std::string_view nameOf(Broken::How how) {
    return std::array{"exited", "signalled", "timed-out", "unreadable", "stopped"}[std::to_underlying(how)];
}

std::string encode(const WorkerMessage& message, std::string_view run) {
    return std::visit([](const auto& content) { return objectOf(content); }, message).text("run", run).line();
}

} // namespace culprit::probe
