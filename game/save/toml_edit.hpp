#pragma once

#include <string>
#include <string_view>

namespace hairpin::save {

/// Changes or adds one key of a TOML text, in a top-level table or with "" at the top, and leaves every other byte.
/// `value` is TOML. False, with the text unchanged, if the result would not be valid.
bool setTomlValue(std::string& text, std::string_view table, std::string_view key, std::string_view value);

}  // namespace hairpin::save
