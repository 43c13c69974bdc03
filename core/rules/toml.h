#pragma once

// toml++ asserts, and with NDEBUG lets Clang assume, things that a malformed file such as "[=" makes false. Without
// either it goes on to report the error.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")
