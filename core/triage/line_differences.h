#pragma once

#include "core/scan/line_index.h"

#include <array>
#include <optional>
#include <stop_token>

namespace culprit::triage {

struct QuotedLine {
    Location location;
    std::string file;
    std::int64_t line = 0; ///< as users are shown it
    std::string text;
    std::uint64_t count = 1; ///< of the lines that are like it
};

/// Two lines are alike if they differ only in times, hosts, folders and numbers.
struct LineDifferences {
    struct Own {
        std::vector<QuotedLine> lines; ///< the first of each kind, in the order of the input
        std::size_t total = 0;         ///< of the kinds, also those that are not listed
    };
    std::array<Own, 2> only;                        ///< what each job has and the other lacks
    std::vector<std::array<QuotedLine, 2>> changed; ///< settings: printed once by each job, with other values
    std::size_t changedTotal = 0;
    bool complete = true; ///< false if a job has too many kinds of line to remember, so that its end was left out
};

/// Reads both jobs whole. Nothing if it was stopped; throws InputError if reading fails.
std::optional<LineDifferences> compareLines(const Table<FileId, LineIndex>& first,
                                            const Table<FileId, LineIndex>& second, const std::stop_token& stop = {});

} // namespace culprit::triage
