#include "core/input/run_arguments.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/input/storage.h"

#include <nlohmann/json.hpp>

namespace culprit::input {
namespace {

std::optional<std::string> commandOfWandb(const std::string& metadata) {
    const nlohmann::json json = nlohmann::json::parse(metadata, nullptr, false);
    if (!json.is_object())
        return std::nullopt;
    std::string command;
    if (const auto arguments = json.find("args"); arguments != json.end()) {
        for (const nlohmann::json& argument : *arguments)
            command += argument.is_string() ? ' ' + argument.get<std::string>() : "";
    }
    return command;
}

std::optional<std::string> sharedPartOf(std::string_view command) {
    static const Pattern ofProcess(
        R"((?i)(?:^|[\s._/=+-])(?:rank|shard|nr|ddp|world|worker|node|proc(?:ess)?)(?:\d|_?id|_?index|[\s=]|$))");
    static const Pattern shared(
        R"((?i)(?:^|[\s._/+-])((?:lr|rate|decay|wd|momentum|dropout|batch(?:[_-]?size)?|bs|epochs|steps|layers|dim|)"
        R"(model|arch|optimizer|data(?:set)?|task|env|config|experiment|fold|seed)(?:[_-]name\w*)?[= ][^\s-]\S*))");
    if (ofProcess.foundIn(command))
        return std::nullopt;
    std::string part;
    while (const std::optional<Match> match = shared.search(command)) {
        part.append((*match)[1]).append(" ");
        command = {(*match)[0].end(), command.end()};
    }
    return part;
}

} // namespace

std::optional<RunArguments> runArgumentsIn(const Document& record) {
    constexpr std::uint64_t largest = 256 * 1024;
    const bool ofHydra = record.name().ends_with(hydraOverrides);
    if ((!ofHydra && !record.name().ends_with("/wandb-metadata.json")) || record.size() > largest)
        return std::nullopt;
    try {
        const std::string text = readBytes(record, 0, record.size());
        return RunArguments{record.name(),
                            (ofHydra ? std::optional(text) : commandOfWandb(text)).and_then(sharedPartOf)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace culprit::input
