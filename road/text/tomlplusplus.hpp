#pragma once

// Where it is compiled from its headers, toml++ asserts things that a mistyped file makes false, just before it reports
// the mistake; and with NDEBUG it lets the compiler assume them.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_assert(true)
#include <toml++/toml.h>
#pragma pop_macro("NDEBUG")

#include <cassert>  // again, as it was
