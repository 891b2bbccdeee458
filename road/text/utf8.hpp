#pragma once

#include <string>

namespace hairpin::road {

/// `code` must be a Unicode scalar value.
void appendUtf8(std::string& text, char32_t code);

}  // namespace hairpin::road
