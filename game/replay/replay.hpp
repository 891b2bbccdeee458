#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/content/course.hpp"
#include "game/modes/race_config.hpp"
#include "game/replay/formats.hpp"
#include "game/replay/keyframe.hpp"

namespace hairpin::replay {

/// Of a longer race, only this much is recorded.
inline constexpr int kMaxTicks = sim::ticksIn(3 * 60 * 60);
inline constexpr std::size_t kMaxKnocks = 100'000;

/// An input, held for some ticks.
struct InputRun {
    sim::Input input;
    int ticks = 0;

    friend bool operator==(const InputRun&, const InputRun&) = default;
};

/// A completed lap.
struct Lap {
    double end = 0;              ///< race time
    bool counts = true;          ///< whether it may set a record
    std::vector<double> splits;  ///< the time into the lap at each checkpoint; for players only
};

/// A bump or a crash.
struct Knock {
    int tick = 0;  ///< the race's, when it was reported
    int car = 0;
    bool crash = false;
    int side = 0;
    int closingSpeed = 0;

    friend bool operator==(const Knock&, const Knock&) = default;
};

/// A launch, a slide's grade or kick, a landing, or an item that was met: an event that keyframes can't tell of.
struct Feat {
    static constexpr std::array kKinds{sim::EventKind::Launch, sim::EventKind::SlideGrade, sim::EventKind::Kick,
                                       sim::EventKind::Landing, sim::EventKind::Item};

    int tick = 0;
    int car = 0;
    int kind = 0;    ///< among kKinds
    int index = 0;   ///< the event's
    int tenths = 0;  ///< of its value

    friend bool operator==(const Feat&, const Feat&) = default;
};

struct CarRecord {
    std::vector<InputRun> inputs;  ///< a player's, for every tick; none for a rival
    std::vector<Lap> laps;
    std::vector<Keyframe> keyframes;

    double lapStart(std::size_t lap) const { return lap == 0 ? 0 : laps[lap - 1].end; }
    double lapTime(std::size_t lap) const { return laps[lap].end - lapStart(lap); }
    /// The quickest that counts.
    std::optional<std::size_t> bestLap() const;
};

struct TrafficRecord {
    sim::TrafficKind kind = sim::TrafficKind::Saloon;
    std::vector<Keyframe> keyframes;
};

/// A race twice over: as the inputs that decide it, and as keyframes that outlast a change of the rules.
struct Replay {
    int format = kReplayFormat;
    int rulesVersion = sim::kRulesVersion;
    modes::RaceConfig config;
    std::string track;  ///< TOML
    std::uint64_t roadHash = 0;
    double roadLength = 0;
    int ticks = 0;
    std::uint64_t stateHash = 0;  ///< after the last tick
    /// False if the inputs don't tell the whole story, as when the track was edited during the race.
    bool unbroken = true;
    std::vector<CarRecord> cars;  ///< in grid order
    std::vector<TrafficRecord> traffic;
    std::vector<Knock> knocks;  ///< in order of time
    std::vector<Feat> feats;    ///< likewise, and no more than kMaxKnocks

    /// The first player's place on the grid; pole position if there is no player.
    int firstPlayer() const;
    /// Whether every car is as the release that recorded it shipped it. Nothing if that release is a later one.
    std::optional<bool> stock() const {
        return rulesVersion <= sim::kRulesVersion ? std::optional(config.stock(rulesVersion)) : std::nullopt;
    }
};

/// Each vehicle has a keyframe every kKeyframeTicks from tick 0, and one at the last tick.
constexpr int keyframeCount(int ticks) {
    return (ticks + kKeyframeTicks - 1) / kKeyframeTicks + 1;
}

/// The moment at a tick, or between two, of a recording that is `ticks` long.
Tween tweenAt(const std::vector<Keyframe>& keyframes, int ticks, double tick);

/// Builds the track or tour that a replay carries. It has no file. Null if there were errors.
std::shared_ptr<const content::Course> courseOf(const Replay& replay, road::Diagnostics& diagnostics);

}  // namespace hairpin::replay
