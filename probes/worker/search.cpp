#include "probes/worker/search.h"

#include "core/base/variable.h"
#include "probes/protocol/pipes.h"
#include "probes/protocol/vocabulary.h"
#include "probes/worker/machine.h"
#include "probes/worker/text.h"

#include <algorithm>
#include <format>
#include <sys/wait.h>

namespace culprit::probe {
namespace {

using Folders = std::vector<std::string>;

void addMatches(Folders& folders, const std::string& base, std::string_view pattern) {
    std::ranges::copy(matching(base, pattern), std::back_inserter(folders));
}

/// Where wheels put their libraries.
void addPackages(Folders& folders, const std::string& packages) {
    for (const char* pattern : {"/nvidia/*/lib", "/torch/lib", "/*.libs"})
        addMatches(folders, packages, pattern);
}

/// A conda or virtual environment, a Toolkit, a folder of packages, or a folder of libraries.
void addPrefix(Folders& folders, const std::string& prefix) {
    for (const std::string& packages : matching(prefix, "/lib/python*/site-packages"))
        addPackages(folders, packages);
    addPackages(folders, prefix);
    for (const char* pattern : {"", "/lib", "/lib64", "/targets/*/lib"})
        addMatches(folders, prefix, pattern);
}

/// Its prefix and then its search path, one on each line; nothing if it fails.
std::optional<std::string> askPython(const std::string& python) {
    Pipe output = openPipe();
    if (!output.reader)
        return std::nullopt;
    const pid_t child = ::fork();
    if (child == 0) {
        ::dup2(output.writer.number(), STDOUT_FILENO);
        ::execlp(python.c_str(), python.c_str(), "-c", R"(import sys; print("\n".join([sys.prefix] + sys.path)))",
                 nullptr);
        ::_exit(127);
    }
    output.writer = Descriptor();
    std::string answer = readAll(output.reader);
    int status = -1;
    return child > 0 && ::waitpid(child, &status, 0) == child && status == 0 && answer.starts_with('/')
               ? std::optional(answer)
               : std::nullopt;
}

/// What is wrong; empty if nothing is.
std::string addChosen(Folders& folders, const Invocation& invocation) {
    if (!invocation.libraries.empty()) {
        if (!exists(invocation.libraries + "/."))
            return invocation.libraries + " is no folder";
        addPrefix(folders, invocation.libraries);
    }
    if (invocation.python.empty())
        return {};
    const std::optional<std::string> answer = askPython(invocation.python);
    if (!answer)
        return invocation.python + " does not run as a Python interpreter";
    const std::vector<std::string_view> lines = itemsOf(*answer, '\n');
    for (const std::string_view folder : lines)
        if (!folder.empty())
            addPackages(folders, std::string(folder));
    if (const std::string prefix(lines[0]); exists(prefix + "/conda-meta"))
        addPrefix(folders, prefix);
    return {};
}

Folders foldersOf(std::initializer_list<std::string> prefixes) {
    Folders folders;
    for (const std::string& prefix : prefixes)
        if (!prefix.empty())
            addPrefix(folders, prefix);
    return folders;
}

Folders filesIn(std::span<const std::string> folders, const Wanted& wanted) {
    Folders files;
    for (const char* version : wanted.versions)
        for (const std::string& folder : folders)
            if (std::string file = std::format("{}/{}{}", folder, wanted.stem, version); exists(file))
                files.push_back(std::move(file));
    return files;
}

Folders searchPath() {
    const std::string path = variable("LD_LIBRARY_PATH");
    Folders folders;
    for (const std::string_view folder : itemsOf(path, ':'))
        folders.emplace_back(folder.empty() ? "." : folder);
    return folders;
}

Folders filesOnMachine(const Wanted& wanted) {
    if (const std::string only = variable("CULPRIT_PROBE_LIBRARIES"); !only.empty())
        return filesIn({&only, 1}, wanted);
    Folders files = filesIn(searchPath(), wanted);
    const auto add = [&](const Folders& folders) {
        std::ranges::copy(filesIn(folders, wanted), std::back_inserter(files));
    };
    add(foldersOf({variable("VIRTUAL_ENV"), variable("CONDA_PREFIX")}));
    for (const char* version : wanted.versions)
        files.push_back(wanted.stem + version);
    if (wanted.looksInToolkit)
        add(foldersOf({variable("CUDA_HOME"), variable("CUDA_PATH"), "/usr/local/cuda", "/opt/cuda"}));
    return files;
}

/// 0 if its name has none.
int majorOf(const std::string& file, const Wanted& wanted) {
    const std::size_t start = file.rfind(wanted.stem) + wanted.stem.size() + 1;
    return start < file.size() ? std::stoi(file.substr(start)) : 0;
}

Folders preferring(Folders files, const Wanted& wanted) {
    std::ranges::stable_partition(files,
                                  [&](const std::string& file) { return majorOf(file, wanted) == wanted.major; });
    return files;
}

/// A Toolkit that is newer than the driver often lies beside the older libraries that the jobs use.
Folders workingFirst(Folders files, const Wanted& wanted) {
    std::ranges::stable_partition(files, [&](const std::string& file) {
        const int major = majorOf(file, wanted);
        return major > 0 && major <= wanted.newest.value_or(major);
    });
    return files;
}

} // namespace

std::optional<Folders> findChosenFolders(Channel& channel, const Invocation& invocation) {
    Folders folders;
    if (invocation.python.empty() && invocation.libraries.empty())
        return folders;
    Step step = channel.announce(steps::chooseLibraries);
    const std::string problem = addChosen(folders, invocation);
    step.state = problem.empty() ? Step::State::succeeded : Step::State::unavailable;
    step.detail = problem.empty() ? std::format("{} folders", folders.size()) : problem;
    channel.send(step);
    return problem.empty() ? std::optional(folders) : std::nullopt;
}

Folders candidatesFor(const Wanted& wanted, std::span<const std::string> chosenFolders) {
    Folders files = preferring(filesIn(chosenFolders, wanted), wanted);
    std::ranges::copy(preferring(workingFirst(filesOnMachine(wanted), wanted), wanted), std::back_inserter(files));
    return files;
}

std::string onSearchPath(const std::string& name) {
    const Folders files = filesIn(searchPath(), {name, {""}});
    return files.empty() ? "" : files.front();
}

std::string driverFile(const std::string& name) {
    const std::string only = variable("CULPRIT_PROBE_LIBRARIES");
    return only.empty() ? name : std::format("{}/{}", only, name);
}

} // namespace culprit::probe
