#pragma once

#include "core/input/jobs.h"
#include "core/input/run_arguments.h"
#include "core/input/unpack.h"

#include <unordered_map>

namespace culprit::input {

/// Chooses the logs among the texts that were opened, and sorts them into jobs.
class JobFiles {
public:
    explicit JobFiles(Unpacker& unpacker) : m_unpacker(unpacker) {}

    /// All that one path holds. Throws InputError if it holds texts, but none that may be a log.
    void add(const std::string& path, const std::vector<TextFile>& texts);

    /// The text of that name is all that the file holds.
    void notePath(const std::string& name, const std::filesystem::path& file) { m_paths.emplace(name, file.native()); }

    /// `warnings` come before the notes on what was left out.
    Jobs take(std::vector<Message> warnings, Split split);

private:
    Unpacker& m_unpacker;
    std::vector<DocumentPtr> m_logs;
    std::vector<std::int64_t> m_written; ///< of each
    std::vector<std::string> m_passedOver;
    std::vector<RunArguments> m_arguments;
    std::unordered_map<std::string, std::string> m_paths;
};

/// The first few, for a message.
std::string someOf(std::span<const std::string> names);

} // namespace culprit::input
