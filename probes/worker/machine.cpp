#include "probes/worker/machine.h"

#include "core/base/text.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>

namespace culprit::probe {
namespace {

/// The rest of the first line that starts with `prefix`, unquoted; empty if there is none.
std::string valueIn(const char* path, std::string_view prefix = {}) {
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(prefix)) {
            std::erase(line, '"');
            return line.substr(prefix.size());
        }
    }
    return {};
}

} // namespace

void reportSystem(const Channel& channel) {
    if (const std::string system = valueIn("/etc/os-release", "PRETTY_NAME="); !system.empty())
        channel.send(Fact{"os", "OS", system});
    if (const std::string version = valueIn("/sys/module/nvidia/version"); !version.empty())
        channel.send(Fact{"kernel-module", "Kernel module", version});
    if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES"))
        channel.send(Fact{"visible-devices", "CUDA_VISIBLE_DEVICES", '"' + std::string(visible) + '"'});
}

std::string deviceFiles() {
    std::set<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/dev", error), end; entry != end; entry.increment(error))
        if (std::string name = entry->path().filename(); name.starts_with("nvidia"))
            names.insert(std::move(name));
    std::string list;
    for (const std::string& name : names)
        list += (list.empty() ? "" : " ") + name;
    return list.empty() ? "none" : list;
}

void reportLoadedFiles(const Channel& channel) {
    std::set<std::string> paths;
    std::ifstream maps("/proc/self/maps");
    for (std::string line; std::getline(maps, line);) {
        const std::size_t start = line.find('/');
        if (start != std::string::npos && startsWithAny(line.substr(line.rfind('/') + 1), {"libcuda", "libnvidia-"}))
            paths.insert(line.substr(start));
    }
    for (const std::string& path : paths)
        channel.send(Fact{"library", "Loaded", path});
}

} // namespace culprit::probe
