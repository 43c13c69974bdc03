#include "core/scan/tags.h"

#include "core/base/cursor.h"

#include <array>
#include <bit>
#include <cstring>

namespace culprit::scan {
namespace {

bool isHostCharacter(char c) {
    return isWordCharacter(c) || c == '-' || c == '.';
}

} // namespace

std::optional<Tag> bracketedTag(std::string_view text) {
    int number = 0;
    std::string_view name;
    if (Cursor cursor(text); cursor.take("[").run(isLower, &name).number(number).take("]:")) {
        if (name == "rank")
            return Tag{.rest = cursor.maybe(" ").rest(), .rank = number};
        return Tag{.rest = cursor.rest(), .task = number}; // torchrun's role and local rank
    }
    Cursor mpirun(text);
    if (mpirun.take("[").run(isHostCharacter) && mpirun.rest().starts_with(','))
        mpirun.take(",");
    else
        mpirun = Cursor(text).take("[");
    if (mpirun.number(number).take("]<std").run(isLower).take(">:"))
        return Tag{.rest = mpirun.rest(), .rank = number};
    if (Cursor cursor(text); cursor.take("[").run(isHostCharacter, &name).spaces().take(":").number(number) &&
                             number > 99 && std::ranges::any_of(name, isLetter) &&
                             !endsWithAny(name, {".cc", ".cpp", ".h", ".c", ".py", ".cu"})) {
        std::string_view thread;
        if (cursor.until("] ", thread) && thread.size() < 16 && !std::ranges::any_of(thread, isLetter))
            return Tag{.rest = cursor.rest(), .pid = number, .host = name};
    }
    return std::nullopt;
}

ShortTag shortTagOf(std::string_view text, StreamId parent) {
    constexpr std::uint64_t eachByte = 0x0101010101010101;
    constexpr std::uint64_t odd = 0x9E3779B97F4A7C15;
    std::array<std::uint64_t, 2> words{};
    if (std::endian::native != std::endian::little || text.size() < sizeof words + 2)
        return {};
    std::memcpy(words.data(), text.begin(), sizeof words);
    const auto colonsIn = [](std::uint64_t word) {
        const std::uint64_t zeroAtColon = word ^ eachByte * ':';
        return (zeroAtColon - eachByte) & ~zeroAtColon & eachByte * 0x80;
    };
    const std::uint64_t low = colonsIn(words[0]);
    const std::uint64_t high = low != 0 ? 0 : colonsIn(words[1]);
    const std::size_t colon = (low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8;
    if (colon == sizeof words || text[colon - 1] != ']')
        return {};
    const auto before = [](std::uint64_t word, std::uint64_t marks) { return word & (marks - 1) & ~marks; };
    std::uint64_t key = std::to_underlying(parent);
    for (const std::uint64_t word : {before(words[0], low), low != 0 ? 0 : before(words[1], high)})
        key = std::rotl((key * odd ^ word) * odd, 32);
    const bool blank = text.starts_with("[rank") && isDigit(text[5]) && text[colon + 1] == ' ';
    return {key, colon + (blank ? 2 : 1)};
}

std::optional<Tag> parenthesisedTag(std::string_view text) {
    const std::size_t close = text.substr(0, 120).find(')');
    const std::string_view inside = text.substr(0, close);
    if (close == std::string_view::npos || !containsAny(inside, {"pid=", "(raylet"}))
        return std::nullopt;
    Tag tag{.rest = Cursor(text.substr(close + 1)).maybe(" ").rest()};
    std::string_view before;
    int number = 0;
    if (Cursor(inside).until("pid=", before).number(number))
        tag.pid = number;
    if (Cursor(inside).until("rank=", before).number(number))
        tag.rank = number;
    Cursor(inside).until("ip=", before).run(isHostCharacter, &tag.host);
    return tag;
}

std::optional<std::pair<std::string_view, std::string_view>> labelAndRest(std::string_view text) {
    std::string_view name;
    Cursor cursor(text);
    if (!cursor.spaces().run(isHostCharacter, &name))
        return std::nullopt;
    const std::string_view rest = cursor.rest();
    if (rest == ":" || rest.starts_with(": "))
        cursor.take(":");
    else
        cursor.take(" ").spaces().take("|");
    return cursor ? std::optional(std::pair(name, cursor.maybe(" ").rest())) : std::nullopt;
}

} // namespace culprit::scan
