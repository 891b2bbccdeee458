#pragma once

#include <map>
#include "game/career/rewards.hpp"
#include "game/save/profile.hpp"

namespace hairpin::career {

/// The paint and the livery that the player has chosen for each car.
class Wardrobe {
public:
    /// By the names of rewards; empty for the car's own.
    struct Choice {
        std::string paint;
        std::string livery;
    };

    explicit Wardrobe(save::Profile& profile);

    Choice of(std::string_view car) const;
    /// It is saved at once.
    void choose(const std::string& car, Choice choice);
    /// A player in what has been chosen and won; a rival as it is.
    modes::Entrant dressed(modes::Entrant entrant) const;
    int stars() const { return stars_; }

private:
    save::Profile& profile_;
    int stars_;
    std::map<std::string, Choice, std::less<>> choices_;
};

}  // namespace hairpin::career
