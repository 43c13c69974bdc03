#include "core/symbols/binary_finder.h"

#include "core/base/text.h"

namespace culprit::symbols {

namespace fs = std::filesystem;

BinaryFinder::BinaryFinder(std::span<const fs::path> places, const std::stop_token& stop) {
    constexpr std::size_t mostFiles = 1'000'000;
    for (const fs::path& place : places) {
        std::error_code error;
        std::vector<fs::path> files;
        if (fs::is_regular_file(place, error))
            files.push_back(m_namedFiles.emplace_back(place));
        for (fs::recursive_directory_iterator entry(place, fs::directory_options::skip_permission_denied, error);
             !error && entry != fs::end(entry) && !m_gaveUp && !stop.stop_requested(); entry.increment(error)) {
            if (std::error_code ignored; entry->is_regular_file(ignored))
                files.push_back(entry->path());
            m_gaveUp = files.size() >= mostFiles;
        }
        std::ranges::sort(files);
        for (fs::path& file : files) {
            std::string name = file.filename();
            m_paths.emplace(std::move(name), std::move(file));
        }
    }
}

const Binary* BinaryFinder::open(const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    if (error || !fs::is_regular_file(real, error))
        return nullptr;
    const auto [entry, isNew] = m_opened.try_emplace(real);
    if (isNew)
        entry->second = Binary::open(path);
    return entry->second.get();
}

std::vector<const Binary*> BinaryFinder::named(std::string_view name) {
    std::vector<const Binary*> found;
    for (auto entry = m_paths.lower_bound(name); entry != m_paths.end() && entry->first.starts_with(name); ++entry) {
        const std::string_view ending = std::string_view(entry->first).substr(name.size());
        const bool fits = ending.empty() || isAnyOf(ending, {".debug", ".dbg", ".sym", ".unstripped", ".full"}) ||
                          (ending.size() > 1 && ending[0] == '.' && isDigit(ending[1]));
        if (const Binary* binary = fits ? open(entry->second) : nullptr;
            binary != nullptr && !std::ranges::contains(found, binary))
            found.push_back(binary);
    }
    return found;
}

const Binary* BinaryFinder::withBuildId(const std::string& id) {
    if (id.size() < 4)
        return nullptr;
    std::vector<const Binary*> found = named(id.substr(2)); // .build-id/ab/cdef….debug
    for (const fs::path& path : m_namedFiles)
        found.push_back(open(path));
    std::erase_if(found, [&](const Binary* binary) { return binary == nullptr || binary->buildId() != id; });
    const auto best = std::ranges::max_element(found, {}, &Binary::hasDebugInformation);
    return best == found.end() ? nullptr : *best;
}

const Binary* BinaryFinder::debugFileOf(const Binary& binary) {
    if (binary.hasDebugInformation())
        return &binary;
    const std::string id = binary.buildId();
    const std::optional<Binary::DebugLink> link = binary.debugLink();
    std::vector<const Binary*> candidates = named(binary.path().filename().native());
    candidates.push_back(withBuildId(id));
    if (link) {
        const std::string_view name = baseName(link->name);
        const fs::path folder = binary.path().parent_path();
        std::ranges::copy(named(name), std::back_inserter(candidates));
        candidates.insert(candidates.end(), {open(folder / name), open(folder / ".debug" / name)});
    }
    for (const Binary* other : candidates) {
        if (other != nullptr && other->hasDebugInformation() &&
            (id.empty() ? link && other->checksum() == link->checksum : other->buildId() == id))
            return other;
    }
    return nullptr;
}

} // namespace culprit::symbols
