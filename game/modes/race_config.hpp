#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/content/livery.hpp"
#include "game/modes/mode.hpp"
#include "game/sim/race.hpp"

namespace hairpin::modes {

inline constexpr int kCountdownTicks = sim::ticksIn(3);

/// What a rival is best at. Replays store these numbers, so a new one goes last.
enum class Character : std::uint8_t { Steady, LateBraker, Slider, Slipstreamer, FastStarter };
inline constexpr std::array<std::string_view, 5> kCharacterNames{"steady", "late braker", "slider", "slipstreamer",
                                                                 "fast starter"};

struct Entrant {
    std::string name;
    std::string car;          ///< its id
    std::uint32_t paint = 0;  ///< 0xRRGGBB
    sim::Handling handling;
    bool player = false;
    double talent = 1;  ///< a rival's in this race, from 0 to 1
    Character character = Character::Steady;
    content::Livery livery = content::Livery::Plain;
};

inline constexpr int kMaxLocalPlayers = 4;
inline constexpr int kUsualRivals = 11;

/// With the road and the players' inputs, this decides a race completely.
struct RaceConfig {
    Mode mode = Mode::Race;
    Difficulty difficulty = Difficulty::Normal;
    std::vector<Entrant> grid;  ///< pole position first
    int laps = 1;
    int traffic = 0;
    bool catchUp = false;
    std::uint64_t seed = 0;
    int countdownTicks = kCountdownTicks;

    const ModeTraits& traits() const { return traitsOf(mode); }

    /// Whether every car is as it was shipped with that version of the rules.
    bool stock(int rulesVersion = sim::kRulesVersion) const;
};

/// A player in one of the catalogue's cars, in its own colour.
Entrant playerEntrant(std::string name, std::string_view carId);

/// The colours by which the players of a split screen are told apart, as 0xRRGGBB.
inline constexpr std::array<std::uint32_t, kMaxLocalPlayers> kSeatPaints{0xff3d5a, 0x35d6ff, 0x54f08b, 0xffd12e};
/// The player in a seat of a split screen, counted from 0, with the seat's name and colour.
Entrant seatEntrant(int seat, std::string_view carId);

/// Puts rivals of the config's difficulty on the grid ahead of whoever is there. Its seed decides their form.
void addRivals(RaceConfig& config, int count);
/// One of the rivals, of whom a race of N has the first N, before its form for a race is known.
Entrant rivalEntrant(int number);

/// What a mode has on a track unless told otherwise.
RaceConfig usualConfig(Mode mode, const road::Track& track, std::vector<Entrant> players, Difficulty difficulty,
                       int rivals, std::uint64_t seed);

/// A tour is driven alone, against the clock, through traffic.
RaceConfig tourConfig(Entrant player, Difficulty difficulty, std::uint64_t seed);

}  // namespace hairpin::modes
