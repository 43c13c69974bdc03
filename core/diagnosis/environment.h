#pragma once

#include "core/lines/line.h"
#include "core/model/analysis.h"

namespace culprit::diagnosis {

/// Collects what a log says about its machine, by the patterns in resources/environment.
class EnvironmentReader {
public:
    /// What the scan must look for on its behalf.
    static const std::vector<std::string>& cues();

    void read(const lines::Line& line);

    /// As if it were given the lines that `later` was.
    void absorb(const EnvironmentReader& later);

    /// The facts, and the conflicts between them.
    Environment finish() const;

private:
    struct Found {
        std::size_t pattern = 0; ///< an earlier pattern is better evidence
        std::string value;
        Location location;
    };

    /// Returns whether the same text with other digits might still say something new.
    bool search(std::string_view text, Location location);
    void readPasted(const lines::Line& line);
    bool improves(std::size_t pattern) const;

    std::vector<Found> m_found;        ///< each is better than those of its fact before it
    std::string m_heading;             ///< of an issue template, while its value may follow
    std::vector<std::uint64_t> m_seen; ///< recent lines that cannot say anything new, by a hash
};

/// Whether CUDA is older than 10.1, which renumbered its statuses; nothing if the version is unknown.
std::optional<bool> usesOldNumbers(const Environment& environment);

} // namespace culprit::diagnosis
