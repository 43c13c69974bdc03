#include "core/symbols/source_lines.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>
#include <ranges>

namespace culprit::symbols {
namespace {

constexpr int deepestScope = 200;

Dwarf* dwarfOf(const Binary* binary) {
    return binary == nullptr ? nullptr : dwarf_begin_elf(binary->elf(), DWARF_C_READ, nullptr);
}

/// Appends the functions below `scope` that hold `address`, outermost first. A lambda or a local class is described
/// within a function that does not hold its code, where dwarf_getscopes would not look.
bool findFunctions(Dwarf_Die& scope, std::uint64_t address, int depth, std::vector<Dwarf_Die>& found) {
    Dwarf_Die child;
    for (bool more = depth < deepestScope && dwarf_child(&scope, &child) == 0; more;
         more = dwarf_siblingof(&child, &child) == 0) {
        const int tag = dwarf_tag(&child);
        const bool isFunction = tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine;
        if (isFunction && dwarf_haspc(&child, address) > 0) {
            found.push_back(child);
            findFunctions(child, address, depth + 1, found);
            return true;
        }
        if (tag != DW_TAG_inlined_subroutine && findFunctions(child, address, depth + 1, found))
            return true;
    }
    return false;
}

std::string textOf(Dwarf_Die& entry, unsigned name) {
    Dwarf_Attribute attribute;
    const char* text = dwarf_formstring(dwarf_attr_integrate(&entry, name, &attribute));
    return text == nullptr ? "" : text;
}

std::optional<Dwarf_Word> numberOf(Dwarf_Die& entry, unsigned name) {
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    return dwarf_formudata(dwarf_attr(&entry, name, &attribute), &number) == 0 ? std::optional(number) : std::nullopt;
}

/// A function that is local to its file has no linked name, so its namespaces and classes come from its declaration.
std::string declaredName(Dwarf_Die entry) {
    std::string name = textOf(entry, DW_AT_name);
    for (const unsigned link : {DW_AT_abstract_origin, DW_AT_abstract_origin, DW_AT_specification}) {
        if (Dwarf_Attribute attribute; dwarf_attr(&entry, link, &attribute) != nullptr)
            dwarf_formref_die(&attribute, &entry);
    }
    Dwarf_Die* scopes = nullptr;
    const int count = name.empty() ? 0 : dwarf_getscopes_die(&entry, &scopes);
    const std::unique_ptr<Dwarf_Die, decltype(&std::free)> owner(count > 0 ? scopes : nullptr, &std::free);
    for (int index = 1; index < count - 1; ++index) {
        if (const std::string scope = textOf(scopes[index], DW_AT_name); !scope.empty())
            name.insert(0, scope + "::");
    }
    return name;
}

std::string nameOf(Dwarf_Die& function) {
    for (const unsigned attribute : {DW_AT_linkage_name, DW_AT_MIPS_linkage_name}) {
        if (std::string name = textOf(function, attribute); !name.empty())
            return name;
    }
    return declaredName(function);
}

std::string pathOf(const char* file) {
    return file == nullptr ? "" : std::filesystem::path(file).lexically_normal().string();
}

SourcePlace callOf(Dwarf_Die& inlined) {
    Dwarf_Die unit;
    Dwarf_Files* files = nullptr;
    SourcePlace place{.line = static_cast<int>(numberOf(inlined, DW_AT_call_line).value_or(0))};
    if (const auto index = numberOf(inlined, DW_AT_call_file);
        index && dwarf_getsrcfiles(dwarf_diecu(&inlined, &unit, nullptr, nullptr), &files, nullptr) == 0)
        place.file = pathOf(dwarf_filesrc(files, *index, nullptr, nullptr));
    return place;
}

/// Clang writes no table of the units' addresses.
bool findUnit(Dwarf* dwarf, std::uint64_t address, Dwarf_Die& unit) {
    if (dwarf_addrdie(dwarf, address, &unit) != nullptr)
        return true;
    for (Dwarf_CU* next = nullptr; dwarf_get_units(dwarf, next, &next, nullptr, nullptr, &unit, nullptr) == 0;) {
        if (dwarf_haspc(&unit, address) > 0)
            return true;
    }
    return false;
}

} // namespace

SourceLines::SourceLines(const Binary& binary, const Binary* shared)
    : m_dwarf(dwarfOf(&binary)), m_shared(dwarfOf(shared)) {
    if (m_dwarf != nullptr && m_shared != nullptr)
        dwarf_setalt(m_dwarf, m_shared);
}

SourceLines::~SourceLines() {
    dwarf_end(m_dwarf);
    dwarf_end(m_shared);
}

std::string SourceLines::sharedFileOf(const Binary& binary) {
    const SourceLines lines(binary, nullptr);
    const char* name = nullptr;
    const void* id = nullptr;
    const ssize_t count = lines.m_dwarf == nullptr ? 0 : dwelf_dwarf_gnu_debugaltlink(lines.m_dwarf, &name, &id);
    return count > 0 ? hexadecimal(id, static_cast<std::size_t>(count)) : "";
}

std::vector<SourcePlace> SourceLines::at(std::uint64_t address) const {
    Dwarf_Die unit;
    if (m_dwarf == nullptr || !findUnit(m_dwarf, address, unit))
        return {};
    SourcePlace place;
    if (Dwarf_Line* line = dwarf_getsrc_die(&unit, address)) {
        place.file = pathOf(dwarf_linesrc(line, nullptr, nullptr));
        dwarf_lineno(line, &place.line);
    }
    std::vector<Dwarf_Die> functions;
    if (!findFunctions(unit, address, 0, functions))
        return place.file.empty() ? std::vector<SourcePlace>() : std::vector{place};
    std::vector<SourcePlace> places;
    for (Dwarf_Die& function : functions | std::views::reverse) {
        place.function = nameOf(function);
        places.push_back(std::exchange(place, callOf(function)));
    }
    return places;
}

} // namespace culprit::symbols
