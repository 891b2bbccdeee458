#pragma once

#include <string>

namespace hairpin::road {

/// `code` must be a code point. A surrogate gets three bytes, which are not valid UTF-8.
void appendUtf8(std::string& text, char32_t code);

}  // namespace hairpin::road
