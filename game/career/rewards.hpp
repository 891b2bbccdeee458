#pragma once

#include <optional>
#include <span>
#include <variant>
#include "game/content/livery.hpp"
#include "road/track/track.hpp"

namespace hairpin::career {

struct PrizeCar {
    std::string_view id;
};
struct Paint {
    std::uint32_t color = 0;  ///< 0xRRGGBB
};
/// A time of day and a weather that any track can be raced in.
struct Sky {
    road::TimeOfDay time = road::TimeOfDay::Day;
    road::Weather weather = road::Weather::Clear;
};

/// Won for good by so many stars in the game's own career. None makes a car faster.
struct Reward {
    int stars = 0;
    std::string_view name;  ///< a car has its file's instead
    std::variant<PrizeCar, Paint, content::Livery, Sky> prize;

    std::string_view title() const;
    std::string_view kind() const;
};

/// By their stars. Those for none are there from the start.
std::span<const Reward> allRewards();

template <typename Prize>
std::vector<const Reward*> rewardsWon(int stars) {
    std::vector<const Reward*> won;
    for (const Reward& reward : allRewards()) {
        if (reward.stars <= stars && std::holds_alternative<Prize>(reward.prize)) won.push_back(&reward);
    }
    return won;
}

/// 0 for a car that needn't be won.
int starsForCar(std::string_view id);

}  // namespace hairpin::career
