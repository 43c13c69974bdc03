#pragma once

#include "core/grouping/groups.h"
#include "core/lines/paste.h"
#include "core/lines/streams.h"
#include "core/scan/line_index.h"

namespace culprit::job {

/// What parsing has found in one job.
struct Findings {
    struct File {
        const LineIndex* index = nullptr;
        const lines::MendedText* mended = nullptr; ///< if it was read in place of the file's own lines
        std::vector<bool> taken;                   ///< by number: the lines that hold nothing but parts of blocks
        lines::Labels labels;

        bool isTaken(LineNumber line) const {
            const auto number = static_cast<std::size_t>(line);
            return number < taken.size() && taken[number];
        }
    };

    Table<FileId, File> files;
    grouping::Groups groups;
    lines::Streams streams;
    std::vector<std::string> authors; ///< by comment; the first is empty
};

} // namespace culprit::job
