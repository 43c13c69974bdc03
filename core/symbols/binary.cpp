#include "core/symbols/binary.h"

#include <algorithm>
#include <array>
#include <elfutils/libdwelf.h>
#include <fcntl.h>
#include <format>
#include <gelf.h>
#include <span>
#include <zlib.h>

namespace culprit::symbols {
namespace {

struct Section {
    Elf_Scn* handle = nullptr;
    GElf_Shdr header{};
};

std::vector<Section> sectionsOf(Elf* elf) {
    std::vector<Section> sections;
    for (Section next; (next.handle = elf_nextscn(elf, next.handle)) != nullptr;) {
        if (gelf_getshdr(next.handle, &next.header) != nullptr)
            sections.push_back(next);
    }
    return sections;
}

std::optional<Section> codeSectionAt(Elf* elf, std::uint64_t address) {
    for (const Section& section : sectionsOf(elf)) {
        if ((section.header.sh_flags & SHF_EXECINSTR) != 0 && address - section.header.sh_addr < section.header.sh_size)
            return section;
    }
    return std::nullopt;
}

GElf_Ehdr headerOf(Elf* elf) {
    GElf_Ehdr header{};
    gelf_getehdr(elf, &header);
    return header;
}

} // namespace

std::string hexadecimal(const void* bytes, std::size_t count) {
    std::string text;
    for (const unsigned char byte : std::span(static_cast<const unsigned char*>(bytes), count))
        text += std::format("{:02x}", byte);
    return text;
}

Binary::Binary(std::filesystem::path path, Descriptor file, Elf* elf)
    : m_path(std::move(path)), m_file(std::move(file)), m_elf(elf) {}

Binary::~Binary() {
    elf_end(m_elf);
}

std::unique_ptr<Binary> Binary::open(const std::filesystem::path& path) {
    elf_version(EV_CURRENT);
    Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY));
    // Read and not mapped, because a build may truncate the file meanwhile.
    Elf* elf = file ? elf_begin(file.number(), ELF_C_READ, nullptr) : nullptr;
    std::unique_ptr<Binary> binary(new Binary(path, std::move(file), elf));
    return elf_kind(elf) == ELF_K_ELF && headerOf(elf).e_type != ET_CORE ? std::move(binary) : nullptr;
}

std::string Binary::buildId() const {
    const void* bytes = nullptr;
    const ssize_t count = dwelf_elf_gnu_build_id(m_elf, &bytes);
    return count > 0 ? hexadecimal(bytes, static_cast<std::size_t>(count)) : "";
}

std::optional<Binary::DebugLink> Binary::debugLink() const {
    GElf_Word checksum = 0;
    const char* name = dwelf_elf_gnu_debuglink(m_elf, &checksum);
    return name == nullptr ? std::nullopt : std::optional(DebugLink{name, checksum});
}

std::uint32_t Binary::checksum() const {
    std::vector<Bytef> buffer(1U << 20U);
    uLong sum = 0;
    for (ssize_t at = 0, count = 0; (count = ::pread(m_file.number(), buffer.data(), buffer.size(), at)) > 0;
         at += count)
        sum = crc32(sum, buffer.data(), static_cast<uInt>(count));
    return static_cast<std::uint32_t>(sum);
}

bool Binary::hasDebugInformation() const {
    std::size_t names = 0;
    return elf_getshdrstrndx(m_elf, &names) == 0 && std::ranges::any_of(sectionsOf(m_elf), [&](const Section& section) {
               const char* name = elf_strptr(m_elf, names, section.header.sh_name);
               return name != nullptr && std::string_view(name).ends_with("debug_info");
           });
}

bool Binary::hasFixedAddresses() const {
    return headerOf(m_elf).e_type == ET_EXEC;
}

const std::vector<Binary::Function>& Binary::functions() const {
    if (m_functions)
        return *m_functions;
    m_functions.emplace();
    for (const auto& [handle, header] : sectionsOf(m_elf)) {
        Elf_Data* data =
            header.sh_type == SHT_SYMTAB || header.sh_type == SHT_DYNSYM ? elf_getdata(handle, nullptr) : nullptr;
        GElf_Sym symbol{};
        for (int index = 0; data != nullptr && gelf_getsym(data, index, &symbol) != nullptr; ++index) {
            const char* linked = elf_strptr(m_elf, header.sh_link, symbol.st_name);
            const std::string_view name = linked == nullptr ? "" : linked;
            if (GELF_ST_TYPE(symbol.st_info) == STT_FUNC && symbol.st_shndx != SHN_UNDEF && !name.empty())
                m_functions->push_back({name.substr(0, name.find('@')), symbol.st_value, symbol.st_size});
        }
    }
    std::ranges::stable_sort(*m_functions, {}, &Function::address);
    return *m_functions;
}

const Binary::Function* Binary::functionAt(std::uint64_t address) const {
    const auto after = std::ranges::upper_bound(functions(), address, {}, &Function::address);
    return after != functions().begin() && address - (after - 1)->address < (after - 1)->size ? &*(after - 1) : nullptr;
}

bool Binary::isCode(std::uint64_t address) const {
    return codeSectionAt(m_elf, address).has_value();
}

std::optional<bool> Binary::followsCall(std::uint64_t address) const {
    const std::optional<Section> section = codeSectionAt(m_elf, address - 1);
    std::array<unsigned char, 7> bytes{};
    if (!section || section->header.sh_type == SHT_NOBITS || headerOf(m_elf).e_machine != EM_X86_64 ||
        ::pread(m_file.number(), bytes.data(), bytes.size(),
                static_cast<off_t>(section->header.sh_offset + (address - section->header.sh_addr) - bytes.size())) !=
            std::ssize(bytes))
        return std::nullopt;
    // A direct call is E8 and four bytes. An indirect one is FF, a byte with 2 in its middle bits, and its operand.
    const auto isIndirect = [&](std::size_t length) {
        return bytes[bytes.size() - length] == 0xFF && (bytes[bytes.size() - length + 1] & 0x38U) == 0x10U;
    };
    return bytes[bytes.size() - 5] == 0xE8 ||
           std::ranges::any_of(std::array<std::size_t, 5>{2, 3, 4, 6, 7}, isIndirect);
}

} // namespace culprit::symbols
