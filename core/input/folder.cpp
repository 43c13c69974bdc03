#include "core/input/folder.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/input/run_arguments.h"
#include "core/input/storage.h"

#include <algorithm>
#include <cstring>

namespace culprit::input {
namespace {

namespace fs = std::filesystem;

/// Hydra has submitit write its jobs' logs into a folder that is named like a hidden one.
bool isHidden(std::string_view folder) {
    return folder.starts_with('.') && folder != ".submitit";
}

/// Whether the walk from `root` reaches what `link` leads to.
bool leadsInside(const fs::path& link, const fs::path& root) {
    std::error_code error;
    const fs::path target = fs::relative(link, root, error);
    const std::string folders = "/" + (fs::is_directory(link, error) ? target : target.parent_path()).string();
    return !target.empty() && (target == "." || !folders.contains("/."));
}

} // namespace

bool precedesNaturally(const std::string& first, const std::string& second) {
    return ::strverscmp(first.c_str(), second.c_str()) < 0;
}

std::vector<FolderEntry> listFolder(const fs::path& folder, const std::stop_token& stop,
                                    std::vector<std::string>* folders) {
    std::vector<FolderEntry> entries;
    for (std::vector<fs::path> pending{fs::path()}; !pending.empty() && !stop.stop_requested();) {
        const fs::path current = std::move(pending.back());
        pending.pop_back();
        if (folders != nullptr && !current.empty())
            folders->push_back(current);
        std::error_code error;
        for (fs::directory_iterator entry(folder / current, error), end; entry != end; entry.increment(error)) {
            const fs::path path = current / entry->path().filename();
            std::error_code unreachable;
            const bool isLink = entry->is_symlink(unreachable);
            const bool isFolder = entry->is_directory(unreachable);
            std::error_code absent;
            if (isFolder && path.filename() == ".hydra" &&
                fs::is_regular_file(folder / current / hydraOverrides, absent))
                entries.push_back({current / hydraOverrides});
            else if (unreachable)
                entries.push_back({path, isLink ? say("a broken link") : unreachable.message()});
            else if ((isFolder && isHidden(path.filename().native())) || (isLink && leadsInside(*entry, folder)))
                continue;
            else if (isFolder && isLink)
                entries.push_back({path, say("a link to another folder; name it to have it read")});
            else if (isFolder)
                pending.push_back(path);
            else
                entries.push_back({path, entry->is_regular_file(unreachable) ? "" : say("not a regular file")});
        }
        if (error && current.empty())
            throw systemError(printable(folder.native()), error.value());
        if (error)
            entries.push_back({current, error.message()});
    }
    std::ranges::sort(entries, precedesNaturally, &FolderEntry::path);
    return entries;
}

} // namespace culprit::input
