#pragma once

#include "core/symbols/binary.h"

struct Dwarf;

namespace culprit::symbols {

struct SourcePlace {
    std::string function; ///< as linked, or else as declared; may be empty
    std::string file;     ///< may be empty
    int line = 0;
};

/// The DWARF of a binary. It uses libdw alone and not libdwfl, which would ask debuginfod servers for missing files.
class SourceLines {
public:
    /// `shared` is the file into which dwz has moved what several binaries have in common, or null.
    /// Both must outlive this object.
    SourceLines(const Binary& binary, const Binary* shared);
    ~SourceLines();
    SourceLines(const SourceLines&) = delete;
    SourceLines& operator=(const SourceLines&) = delete;

    /// The build ID of the `shared` file that `binary` needs; empty if it needs none.
    static std::string sharedFileOf(const Binary& binary);

    /// The functions at `address`, innermost first: all but the last were inlined. Empty if it is not described.
    std::vector<SourcePlace> at(std::uint64_t address) const;

private:
    Dwarf* m_dwarf;
    Dwarf* m_shared;
};

} // namespace culprit::symbols
