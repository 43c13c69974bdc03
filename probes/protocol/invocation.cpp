#include "probes/protocol/invocation.h"

#include <CLI/CLI.hpp>
#include <array>

namespace culprit::probe {
namespace {

template <typename Value>
struct Option {
    const char* name;
    Value Invocation::* field;
    const char* value;
    const char* help;
};

using Number = Option<std::optional<int>>;
constexpr std::array numbers{
    Number{"--device", &Invocation::device, "N", "Only this device, as CUDA numbers them"},
    Number{"--runtime", &Invocation::runtime, "MAJOR", "Prefer this version of CUDA"},
    Number{"--cudnn", &Invocation::cudnn, "MAJOR", "Prefer this version of cuDNN"},
    Number{"--timeout", &Invocation::timeout, "SECONDS", "How long one call may take; 60 by default"}};
using Path = Option<std::string>;
constexpr std::array paths{
    Path{"--python", &Invocation::python, "PROGRAM", "The job's interpreter, whose packages hold its libraries"},
    Path{"--libraries", &Invocation::libraries, "FOLDER",
         "The job's conda environment, or a folder with its libraries"}};
using Flag = Option<bool>;
constexpr std::array flags{
    Flag{"--yes", &Invocation::consent, "", "Consent to filling memory and to faulting on purpose"},
    Flag{"--brief", &Invocation::brief, "", "Print less, for pasting"}};

/// The command line of one invocation.
struct CommandLine {
    CommandLine() {
        app.option_defaults()->take_last();
        app.add_option("NAME", invocation.probe, "The probe; `then` and another NAME may follow its options")
            ->option_text(" ")
            ->multi_option_policy(CLI::MultiOptionPolicy::Throw)
            ->required();
        app.add_option("--set", inputs, "An input of the probe")
            ->option_text("NAME=VALUE")
            ->allow_extra_args(false)
            ->take_all();
        for (const Number& number : numbers) {
            // CLI11 would read "010" as octal.
            const auto read = [this, number](const std::string& text) {
                const auto values = parseNumbers(text);
                if (!values || values->size() != 1)
                    throw CLI::ValidationError(number.name);
                invocation.*number.field = values->front();
            };
            app.add_option_function<std::string>(number.name, read, number.help)->option_text(number.value);
        }
        for (const Path& path : paths)
            app.add_option(path.name, invocation.*path.field, path.help)->option_text(path.value);
        for (const Flag& flag : flags)
            app.add_flag(flag.name, invocation.*flag.field, flag.help);
    }

    CLI::App app{
        "Runs GPU probes and prints their steps as JSON lines. `culprit-cli probe` starts it and judges the result, "
        "also one that was saved (--read); `culprit-cli probe --list` gives the names and their inputs.",
        "culprit-probe"};
    Invocation invocation;
    std::vector<std::string> inputs;
};

} // namespace

std::vector<std::string> toArguments(const Invocation& invocation) {
    std::vector arguments{invocation.probe};
    for (const Number& number : numbers)
        if (const std::optional<int> value = invocation.*number.field)
            arguments.insert(arguments.end(), {number.name, std::to_string(*value)});
    for (const auto& [name, value] : invocation.inputs)
        arguments.insert(arguments.end(), {"--set", std::string(name).append("=").append(value)});
    for (const Path& path : paths)
        if (!(invocation.*path.field).empty())
            arguments.insert(arguments.end(), {path.name, invocation.*path.field});
    for (const Flag& flag : flags)
        if (invocation.*flag.field)
            arguments.emplace_back(flag.name);
    return arguments;
}

std::optional<Invocation> fromArguments(std::span<const std::string> arguments) {
    CommandLine line;
    try {
        line.app.parse(std::vector(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError&) {
        return std::nullopt;
    }
    Invocation& invocation = line.invocation;
    for (const std::string& setting : line.inputs) {
        const std::size_t equals = setting.find('=');
        const auto input = inputNamed(invocation.probe, setting.substr(0, equals));
        if (equals == std::string::npos || !input ||
            !accepts(*input, invocation.inputs.emplace_back(input->name, setting.substr(equals + 1)).second))
            return std::nullopt;
    }
    return invocation;
}

std::string workerHelp() {
    return CommandLine().app.help();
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
