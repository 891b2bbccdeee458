#pragma once

#include <string_view>

namespace hairpin::draw {

inline constexpr char32_t kReplacementCharacter = 0xfffd;

/// Removes the first character from `utf8`, which must not be empty. A malformed one reads as U+FFFD.
char32_t takeCharacter(std::string_view& utf8);

}  // namespace hairpin::draw
