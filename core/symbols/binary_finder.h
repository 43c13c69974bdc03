#pragma once

#include "core/symbols/binary.h"

#include <map>
#include <span>
#include <stop_token>

namespace culprit::symbols {

/// Finds binaries among the files and folders that the user named, and nowhere else. A path in a log is never opened.
class BinaryFinder {
public:
    BinaryFinder(std::span<const std::filesystem::path> places, const std::stop_token& stop);

    /// The ELF files called `name`, or that with an ending such as ".debug" or ".1.2".
    std::vector<const Binary*> named(std::string_view name);
    /// From a ".build-id" folder, or a file that was named itself.
    const Binary* withBuildId(const std::string& id);
    /// The file that holds the DWARF of `binary`, which may be itself; null if there is none.
    const Binary* debugFileOf(const Binary& binary);

    /// Whether the folders hold more files than were looked at.
    bool gaveUp() const { return m_gaveUp; }

private:
    const Binary* open(const std::filesystem::path& path);

    std::multimap<std::string, std::filesystem::path, std::less<>> m_paths; ///< by file name
    std::vector<std::filesystem::path> m_namedFiles;
    std::map<std::filesystem::path, std::unique_ptr<Binary>> m_opened;
    bool m_gaveUp = false;
};

} // namespace culprit::symbols
