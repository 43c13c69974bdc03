#include "probes/protocol/invocation.h"

#include <algorithm>
#include <array>

namespace culprit::probe {
namespace {

template <typename Value>
struct Option {
    std::string_view name;
    Value Invocation::* field;
};

using Number = Option<std::optional<int>>;
constexpr std::array numbers{Number{"--device", &Invocation::device}, Number{"--runtime", &Invocation::runtime},
                             Number{"--cudnn", &Invocation::cudnn}, Number{"--timeout", &Invocation::timeout}};
using Path = Option<std::string>;
constexpr std::array paths{Path{"--python", &Invocation::python}, Path{"--libraries", &Invocation::libraries}};
using Flag = Option<bool>;
constexpr std::array flags{Flag{"--yes", &Invocation::consent}, Flag{"--brief", &Invocation::brief}};

bool readOption(Invocation& invocation, const std::string& name, const std::string& value) {
    if (const auto* path = std::ranges::find(paths, name, &Path::name); path != paths.end()) {
        invocation.*path->field = value;
        return true;
    }
    if (const auto* number = std::ranges::find(numbers, name, &Number::name); number != numbers.end()) {
        const auto values = parseNumbers(value);
        if (values && values->size() == 1)
            invocation.*number->field = values->front();
        return values && values->size() == 1;
    }
    const std::size_t equals = value.find('=');
    const auto input = inputNamed(invocation.probe, value.substr(0, equals));
    if (name != "--set" || equals == std::string::npos || !input)
        return false;
    return accepts(*input, invocation.inputs.emplace_back(input->name, value.substr(equals + 1)).second);
}

} // namespace

std::vector<std::string> toArguments(const Invocation& invocation) {
    std::vector arguments{invocation.probe};
    for (const auto& [name, field] : numbers)
        if (const std::optional<int> value = invocation.*field)
            arguments.insert(arguments.end(), {std::string(name), std::to_string(*value)});
    for (const auto& [name, value] : invocation.inputs)
        arguments.insert(arguments.end(), {"--set", std::string(name).append("=").append(value)});
    for (const auto& [name, field] : paths)
        if (!(invocation.*field).empty())
            arguments.insert(arguments.end(), {std::string(name), invocation.*field});
    for (const auto& [name, field] : flags)
        if (invocation.*field)
            arguments.emplace_back(name);
    return arguments;
}

std::optional<Invocation> fromArguments(std::span<const std::string> arguments) {
    if (arguments.empty())
        return std::nullopt;
    Invocation invocation{.probe = arguments[0]};
    for (std::size_t at = 1; at < arguments.size(); ++at) {
        const std::string& name = arguments[at];
        if (const auto* flag = std::ranges::find(flags, name, &Flag::name); flag != flags.end()) {
            invocation.*flag->field = true;
            continue;
        }
        ++at;
        if (at == arguments.size() || !readOption(invocation, name, arguments[at]))
            return std::nullopt;
    }
    return invocation;
}

std::vector<Invocation> allFromArguments(std::span<const std::string> arguments) {
    std::vector<Invocation> invocations;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= arguments.size(); ++at) {
        if (at < arguments.size() && arguments[at] != invocationSeparator)
            continue;
        // The same word can be the name of a folder, and then what stands before it is incomplete.
        if (auto invocation = fromArguments(arguments.subspan(start, at - start))) {
            invocations.push_back(std::move(*invocation));
            start = at + 1;
        }
    }
    return start > arguments.size() ? invocations : std::vector<Invocation>();
}

} // namespace culprit::probe
