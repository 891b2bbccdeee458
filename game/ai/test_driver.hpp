#pragma once

#include <array>
#include <string_view>

#include "game/ai/assists.hpp"
#include "game/ai/pursuit.hpp"
#include "game/ai/racecraft.hpp"

namespace hairpin::ai {

enum class DriverKind : std::uint8_t { Ai, Keyboard, FlatOut, HandsOff };
inline constexpr std::array<std::string_view, 4> kDriverNames{"ai", "keyboard", "flat-out", "hands-off"};

/// Stands in for a player, to measure whether a track is fair and whether skill matters on it.
class TestDriver {
public:
    /// The keyboard driver leaves to `assists` whatever they do.
    TestDriver(DriverKind kind, const road::Road& road, const sim::Handling& handling, Assists assists = {},
               Pursuit pursuit = Pursuit::Pace);

    /// Call once for each tick.
    sim::Input drive(const sim::Race& race, int index);
    /// What the keyboard driver is pressing, before any assists.
    sim::Input keys() const { return held_; }

private:
    static constexpr int kReactionTicks = sim::ticksIn(0.2);

    sim::Input pressKeys(const Situation& situation);
    sim::Input chooseKeys(const Situation& situation) const;

    DriverKind kind_;
    Assists assists_;
    Pursuit pursuit_;
    const road::Road* road_;
    RacingPlan plan_;
    /// Keys that are decided but not yet felt, indexed by tick.
    std::array<sim::Input, kReactionTicks> onTheWay_{};
    sim::Input held_;
};

}  // namespace hairpin::ai
