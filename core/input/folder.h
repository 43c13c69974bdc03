#pragma once

#include "core/base/message.h"
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace culprit::input {

/// Numbers are compared by value: "rank2" comes before "rank10".
bool precedesNaturally(const std::string& first, const std::string& second);

struct FolderEntry {
    std::string path; ///< relative to the folder
    Message problem;  ///< why it is not to be opened; empty for a regular file
};

/// What lies below `folder`, in natural order. Hidden folders but submitit's are left out, and so are
/// links to anything that is listed anyway. Links to other folders are reported and never followed.
/// The folders that it went through are added to `folders`. Throws InputError if `folder` itself cannot be listed.
std::vector<FolderEntry> listFolder(const std::filesystem::path& folder, const std::stop_token& stop,
                                    std::vector<std::string>* folders = nullptr);

} // namespace culprit::input
