#pragma once

#include "core/base/descriptor.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

struct Elf;

namespace culprit::symbols {

/// An executable, a shared library or a file of their debug information. It is only read, never loaded.
/// Addresses are those of the file's own headers.
class Binary {
public:
    struct Function {
        std::string_view name; ///< as linked; it lives as long as the binary
        std::uint64_t address = 0;
        std::uint64_t size = 0;
    };
    struct DebugLink {
        std::string name;
        std::uint32_t checksum = 0;
    };

    /// Null if `path` is no ELF file, or cannot be read.
    static std::unique_ptr<Binary> open(const std::filesystem::path& path);
    ~Binary();
    Binary(const Binary&) = delete;
    Binary& operator=(const Binary&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    Elf* elf() const { return m_elf; }

    /// In hexadecimal; empty if it has none.
    std::string buildId() const;
    std::optional<DebugLink> debugLink() const;
    /// Of the whole file, as a debug link gives it.
    std::uint32_t checksum() const;
    bool hasDebugInformation() const;
    /// Whether it is always loaded at the addresses in its headers.
    bool hasFixedAddresses() const;

    /// From both symbol tables, sorted by address.
    const std::vector<Function>& functions() const;
    const Function* functionAt(std::uint64_t address) const;

    bool isCode(std::uint64_t address) const;
    /// Whether a call instruction ends at `address`. Nothing if the file holds no code, or not that of x86-64.
    std::optional<bool> followsCall(std::uint64_t address) const;

private:
    Binary(std::filesystem::path path, Descriptor file, Elf* elf);

    std::filesystem::path m_path;
    Descriptor m_file;
    Elf* m_elf;
    mutable std::optional<std::vector<Function>> m_functions;
};

/// Bytes as a build ID is written.
std::string hexadecimal(const void* bytes, std::size_t count);

} // namespace culprit::symbols
