#include "core/lines/tags.h"

#include "core/base/cursor.h"

namespace culprit::lines {

std::optional<Tag> bracketedTag(std::string_view text) {
    int number = 0;
    std::string_view name;
    // Most brackets hold a time or a level.
    if (Cursor cursor(text); !cursor.take("[").run(isHostCharacter, &name) ||
                             (!std::ranges::any_of(name, isLetter) && !startsWithAny(cursor.rest(), {"]<", ","})))
        return std::nullopt;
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
                             number > 99 && !endsWithAny(name, {".cc", ".cpp", ".h", ".c", ".py", ".cu"})) {
        std::string_view thread;
        if (cursor.until("] ", thread) && thread.size() < 16 && !std::ranges::any_of(thread, isLetter))
            return Tag{.rest = cursor.rest(), .pid = number, .host = name};
    }
    return std::nullopt;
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

} // namespace culprit::lines
