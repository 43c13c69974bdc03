#pragma once

#include <format>
#include <string>
#include <string_view>

// Text for people is written in English through these two, which is how the translators' list finds it.
// The first argument is one string literal: whole sentences or a whole label, with a plain "{}" for each value.
namespace culprit {

template <typename... Values>
std::string say(std::format_string<Values...> text, Values&&... values) {
    return std::format(text, std::forward<Values>(values)...);
}

constexpr std::string_view phrase(std::string_view text) {
    return text;
}

} // namespace culprit
