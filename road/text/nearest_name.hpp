#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace hairpin::road {

/// The name that `typed` is most likely a slip for, if any is close. Case is ignored.
std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names);

/// `did you mean 'a'?` for a near miss, and otherwise `use one of a, b, c`.
std::string suggestName(std::string_view typed, std::span<const std::string_view> names);

}  // namespace hairpin::road
