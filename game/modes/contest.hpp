#pragma once

#include <bitset>
#include <memory>

#include <optional>
#include "game/ai/racecraft.hpp"
#include "game/content/course.hpp"
#include "game/modes/race_config.hpp"
#include "game/modes/rules.hpp"
#include "game/os/lazy.hpp"

namespace hairpin::modes {

sim::RaceSetup setupOf(const RaceConfig& config);

/// A race under way, with its rivals: the players' inputs go in, and the simulation's state comes out.
class Contest {
public:
    /// All that changes as it runs.
    struct Snapshot {
        sim::Race race;
        Tally tally;
        std::size_t route = 0;  ///< of the course
    };

    Contest(std::shared_ptr<const content::Course> course, RaceConfig config);
    Contest(std::shared_ptr<const content::Level> level, RaceConfig config)
        : Contest(content::Course::of(std::move(level)), std::move(config)) {}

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
    void changeCourse(std::shared_ptr<const content::Course> course);

    const std::shared_ptr<const content::Course>& course() const { return course_; }
    /// The one that the first player is on, as far as that is decided.
    std::size_t route() const { return now_.route; }
    const content::Level& level() const { return *course_->routes[route()].level; }
    const road::Road& road() const { return level().road; }
    const RaceConfig& config() const { return config_; }
    const sim::Race& race() const { return now_.race; }
    const Snapshot& snapshot() const { return now_; }
    const Tally& tally() const { return now_.tally; }
    /// The state a tick ago, for drawing between the two.
    const sim::Race& previous() const { return previous_; }
    /// The one that the other side of the next fork leads to, once that fork is near.
    std::optional<std::size_t> otherRoute() const;
    /// The players' places on the grid.
    const std::vector<int>& players() const { return players_; }
    /// Every player has crossed the line, or the mode's rules have ended the race.
    bool playersFinished() const;
    /// Whether a lap may set a record: it was driven in one go, among stock cars, on a road that never changed.
    bool lapCounts(int car, int lap) const { return !spoiledLaps_[car][lap]; }
    /// Whether all of a car's laps count.
    bool raceCounts(int car) const { return spoiledLaps_[car].none(); }
    const ai::RacingPlan& planOf(int car) const { return *surveys_[route()].get().plans[car]; }

private:
    /// What has been worked out about one route.
    struct Survey {
        std::vector<std::shared_ptr<const ai::RacingPlan>> plans;  ///< for each car
        std::shared_ptr<const Rules> rules;
    };

    static Survey survey(const road::Road& road, const RaceConfig& config, bool withRules);
    void takeCourse(std::shared_ptr<const content::Course> course);
    /// If the first player is at a fork's nose, turns to the route that its side of the road leads to.
    void followFork();
    void spoilLapsUnderWay();
    void spoilEveryLap();
    ai::Skill skillOf(int car) const;

    std::shared_ptr<const content::Course> course_;
    std::vector<os::Lazy<Survey>> surveys_;  ///< for each route
    RaceConfig config_;
    std::vector<int> players_;

    double meanTopSpeed_ = 0;
    Snapshot now_;
    sim::Race previous_;
    std::bitset<sim::kMaxCars> autopilot_;
    std::array<std::bitset<road::kMaxLaps>, sim::kMaxCars> spoiledLaps_;
};

}  // namespace hairpin::modes
