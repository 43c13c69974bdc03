#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>

// For any list of rows with a `key` and a `value`: what a log says about its machine, or what a probe found.
namespace culprit {

/// The first with that key; null if there is none.
template <typename Facts>
const Facts::value_type* factWithKey(const Facts& facts, std::string_view key) {
    const auto fact = std::ranges::find(facts, key, &Facts::value_type::key);
    return fact != facts.end() ? std::to_address(fact) : nullptr;
}

/// Its value; empty if there is none.
template <typename Facts>
std::string factOf(const Facts& facts, std::string_view key) {
    const auto* fact = factWithKey(facts, key);
    return fact != nullptr ? fact->value : std::string();
}

} // namespace culprit
