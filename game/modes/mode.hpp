#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include <algorithm>
#include <limits>
#include "game/ai/pursuit.hpp"
#include "road/build/road.hpp"

namespace hairpin::modes {

class Rules;
struct RaceConfig;

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 3> kDifficultyNames{"easy", "normal", "hard"};

/// Replays store these numbers, so a new one goes last. Each has its row in mode.cpp.
enum class Mode : std::uint8_t { Race, TimeTrial, Arcade, Elimination, Duel, SlideScore, Overtaking, TokenHunt };

/// What a player's result is.
enum class Verdict : std::uint8_t { Place, Medal, Score };

/// All that the rest of the game knows of a mode.
struct ModeTraits {
    std::string_view name;  ///< for --mode, and in menus
    std::string_view help;
    std::string_view difficultyHelp;  ///< empty if the difficulty changes nothing
    Verdict verdict = Verdict::Place;
    bool rivals = false;  ///< computer drivers race too
    int leastRivals = 0;
    int mostRivals = std::numeric_limits<int>::max();
    bool ghost = false;
    bool clock = false;          ///< its rules count down Tally::timeLeft
    bool lead = false;           ///< its rules measure Tally::lead
    std::optional<int> traffic;  ///< on a track that asks for none; without it the road is always empty
    std::string_view counted;    ///< what its score counts, unless that is points
    std::string_view overWords;  ///< for when its rules end the race, and the player has not won
    ai::Pursuit pursuit = ai::Pursuit::Pace;
    /// Null if it is only the race. The road must outlive the rules.
    std::shared_ptr<const Rules> (*makeRules)(const road::Road&, const RaceConfig&) = nullptr;
    /// Null if the road has just its track's items. Otherwise no lap sets a record.
    void (*layItems)(road::Road&) = nullptr;

    /// Whether several players can take part, on a split screen or a network. Rules follow only the first.
    bool shared() const { return rivals && makeRules == nullptr; }
    int rivalsFor(int wanted) const { return rivals ? std::clamp(wanted, leastRivals, mostRivals) : 0; }
};

const ModeTraits& traitsOf(Mode mode);
/// In the order of Mode.
std::span<const std::string_view> modeNames();

}  // namespace hairpin::modes
