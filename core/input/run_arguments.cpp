#include "core/input/run_arguments.h"

#include "core/base/pattern.h"
#include "core/base/text.h"
#include "core/input/storage.h"

#include <nlohmann/json.hpp>

namespace culprit::input {
namespace {

std::optional<std::string> commandOfWandb(const std::string& metadata) {
    const nlohmann::json json = nlohmann::json::parse(metadata, nullptr, false);
    if (!json.is_object() || !json.contains("program") || !json["program"].is_string())
        return std::nullopt;
    std::string command(baseName(json["program"].get_ref<const std::string&>()));
    if (const auto arguments = json.find("args"); arguments != json.end()) {
        for (const nlohmann::json& argument : *arguments)
            command += argument.is_string() ? ' ' + argument.get<std::string>() : "";
    }
    return command;
}

} // namespace

std::optional<RunArguments> runArgumentsIn(const Document& record) {
    constexpr std::uint64_t largest = 256 * 1024;
    static const Pattern ofProcess(
        R"((?i)\S*(?:rank|gpu|device|node|host|addr|port|proc|worker|task)[\w-]*(?:=| )\S*)");
    static const Pattern gap(R"((?m)^- |^\[\]|\s)");
    const bool ofHydra = record.name().ends_with(hydraOverrides);
    if ((!ofHydra && !record.name().ends_with("/wandb-metadata.json")) || record.size() > largest)
        return std::nullopt;
    try {
        const std::string text = readBytes(record, 0, record.size());
        return (ofHydra ? std::optional(text) : commandOfWandb(text)).transform([&](const std::string& command) {
            return RunArguments{record.name(), gap.replaceAll(ofProcess.replaceAll(command, ""), "")};
        });
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace culprit::input
