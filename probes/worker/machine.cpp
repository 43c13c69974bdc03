#include "probes/worker/machine.h"

#include "core/base/descriptor.h"
#include "core/base/variable.h"
#include "probes/protocol/inputs.h"
#include "probes/worker/say.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <fcntl.h>
#include <format>
#include <glob.h>

namespace culprit::probe {
namespace {

std::string contentOf(const std::string& path) {
    return readAll(Descriptor(::open(path.c_str(), O_RDONLY | O_CLOEXEC)));
}

/// The rest of the first line that starts with `prefix`, unquoted; empty if there is none.
std::string valueIn(const std::string& path, std::string_view prefix = {}) {
    const std::string content = contentOf(path);
    for (const std::string_view line : itemsOf(content, '\n')) {
        if (line.starts_with(prefix)) {
            std::string value(line.substr(prefix.size()));
            std::erase(value, '"');
            return value;
        }
    }
    return {};
}

} // namespace

std::string readAll(const Descriptor& file) {
    std::string content;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; file && (count = ::read(file.number(), buffer.data(), buffer.size())) > 0;)
        content.append(buffer.data(), static_cast<std::size_t>(count));
    return content;
}

bool exists(const std::string& path) {
    return ::access(path.c_str(), F_OK) == 0;
}

std::string realPath(const std::string& path) {
    std::array<char, PATH_MAX> real{};
    return ::realpath(path.c_str(), real.data()) != nullptr ? real.data() : path;
}

std::vector<std::string> matching(const std::string& folder, std::string_view pattern) {
    std::string whole;
    for (const char c : folder)
        whole.append(std::string_view("*?[\\").contains(c) ? "\\" : "").push_back(c);
    glob_t found{};
    std::vector<std::string> paths;
    if (::glob(whole.append(pattern).c_str(), 0, nullptr, &found) == 0)
        paths.assign(found.gl_pathv, found.gl_pathv + found.gl_pathc);
    ::globfree(&found);
    return paths;
}

std::string hostName() {
    Text name;
    ::gethostname(name.data(), Text::capacity);
    const std::string node = variable("SLURMD_NODENAME");
    return node.empty() ? name.string() : node;
}

void reportSystem(const Channel& channel) {
    if (const std::string system = valueIn("/etc/os-release", "PRETTY_NAME="); !system.empty())
        channel.send(Fact{"os", say("OS"), system});
    if (isWsl())
        channel.send(Fact{"platform", say("Platform"), "WSL2"});
    if (const std::string version = valueIn("/sys/module/nvidia/version"); !version.empty())
        channel.send(Fact{"kernel-module", say("Kernel module"), version});
    if (const char* visible = std::getenv("CUDA_VISIBLE_DEVICES"))
        channel.send(Fact{"visible-devices", "CUDA_VISIBLE_DEVICES", std::format("\"{}\"", visible)});
}

std::string deviceFiles() {
    const std::string folder = "/dev/";
    std::string list;
    for (const std::string& path : matching(folder, "nvidia*"))
        list += (list.empty() ? "" : " ") + path.substr(folder.size());
    return list.empty() ? "none" : list;
}

bool hasGpuFiles() {
    return !matching("/dev/", "nvidia[0-9]*").empty() || exists("/dev/kfd") || isWsl();
}

bool isWsl() {
    return exists("/dev/dxg") || !variable("WSL_DISTRO_NAME").empty();
}

std::vector<std::string> loadedFiles() {
    constexpr std::array stems{"libcuda", "libnvidia-", "libcudnn", "libcublas", "libnccl", "libnvrtc"};
    std::vector<std::string> paths;
    const std::string maps = contentOf("/proc/self/maps");
    for (const std::string_view line : itemsOf(maps, '\n')) {
        const std::string_view name = line.substr(line.rfind('/') + 1);
        if (std::ranges::any_of(stems, [&](const char* stem) { return name.starts_with(stem); }))
            paths.emplace_back(line.substr(line.find('/')));
    }
    return paths;
}

bool showsMpsServer() {
    const std::string pipes = variable("CUDA_MPS_PIPE_DIRECTORY");
    return exists((pipes.empty() ? "/tmp/nvidia-mps" : pipes) + "/control") ||
           std::ranges::any_of(matching("/proc/", "[0-9]*/comm"),
                               [](const std::string& path) { return valueIn(path).starts_with("nvidia-cuda-mps"); });
}

} // namespace culprit::probe
