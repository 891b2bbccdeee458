#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace hairpin::content {

/// A built-in level as it was under version 1 of the rules. Records and cups that were stored then know it only so.
struct FormerRoad {
    static constexpr int kRules = 1;

    std::uint64_t hash = 0;
    int laps = 1;
    double bronze = 0;  ///< the lap time of its least medal
};

/// By the level's id; nothing for one that came later.
std::optional<FormerRoad> formerRoadOf(std::string_view id);

}  // namespace hairpin::content
