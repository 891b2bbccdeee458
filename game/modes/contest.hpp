#pragma once

#include <bitset>
#include <memory>
#include <optional>

#include "game/ai/racecraft.hpp"
#include "game/content/level.hpp"
#include "game/modes/arcade.hpp"
#include "game/modes/race_config.hpp"

namespace hairpin::modes {

sim::RaceSetup setupOf(const RaceConfig& config);

/// A race under way, with its rivals: the players' inputs go in, and the simulation's state comes out.
class Contest {
public:
    /// All that changes as it runs.
    struct Snapshot {
        sim::Race race;
        ArcadeState arcade;
        std::size_t route = 0;  ///< of a tour
    };

    Contest(std::shared_ptr<const content::Level> level, RaceConfig config);

    /// One tick, with an input for each player in grid order. A player who has finished is driven on like a rival.
    void tick(std::span<const sim::Input> playerInputs);
    /// While this is on, a player's car is driven like a rival's and the player's input is ignored.
    void setAutopilot(int car, bool on) { autopilot_[car] = on; }
    /// Goes back to a state that this contest was in before. The laps that this touches no longer count.
    void restore(const Snapshot& snapshot);
    /// Goes to any state of a race that is only being watched, so no lap is spoiled.
    void jumpTo(const Snapshot& snapshot);
    /// In place of a tick, takes the next state from somewhere else: a recording, or a server.
    void adopt(const sim::Race& race);
    /// Carries on along an edited road. If it drives differently, none of this race's laps count.
    void changeLevel(std::shared_ptr<const content::Level> level);

    /// On a tour, the route that the first player is on, as far as that is decided.
    const content::Level& level() const { return *course().level; }
    const road::Road& road() const { return level().road; }
    const RaceConfig& config() const { return config_; }
    const sim::Race& race() const { return race_; }
    Snapshot snapshot() const { return {race_, arcade_, route_}; }
    /// The first player's clock and score; null except against the clock.
    const ArcadeState* arcade() const { return course().arcadeRules ? &arcade_ : nullptr; }
    /// The state a tick ago, for drawing between the two.
    const sim::Race& previous() const { return previous_; }
    /// The players' places on the grid.
    const std::vector<int>& players() const { return players_; }
    /// Every player has crossed the line, or run out of time.
    bool playersFinished() const;
    /// Whether a lap may set a record: it was driven in one go, among stock cars, on a road that never changed.
    bool lapCounts(int car, int lap) const { return !spoiledLaps_[car][lap]; }
    /// Whether all of a car's laps count.
    bool raceCounts(int car) const { return spoiledLaps_[car].none(); }
    const ai::RacingPlan& planOf(int car) const { return *course().plans[car]; }

private:
    /// A road, and what has been worked out about it.
    struct Course {
        std::shared_ptr<const content::Level> level;
        std::vector<std::shared_ptr<const ai::RacingPlan>> plans;  ///< for each car
        std::optional<ArcadeRules> arcadeRules;
    };

    const Course& course() const { return courses_[route_]; }
    Course survey(std::shared_ptr<const content::Level> level) const;
    void surveyAll(std::shared_ptr<const content::Level> level);
    /// If the first player is at a fork's nose, turns to the route that its side of the road leads to.
    void followFork();
    void spoilLapsUnderWay();
    void spoilEveryLap();
    ai::Skill skillOf(int car) const;

    std::vector<Course> courses_;  ///< one, or a tour's routes
    std::size_t route_ = 0;
    RaceConfig config_;
    std::vector<int> players_;

    double meanTopSpeed_ = 0;
    sim::Race race_;
    sim::Race previous_;

    ArcadeState arcade_;
    std::bitset<sim::kMaxCars> autopilot_;
    std::array<std::bitset<road::kMaxLaps>, sim::kMaxCars> spoiledLaps_;
};

}  // namespace hairpin::modes
