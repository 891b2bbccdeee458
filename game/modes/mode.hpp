#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "road/build/road.hpp"

namespace hairpin::modes {

class Rules;

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
inline constexpr std::array<std::string_view, 3> kDifficultyNames{"easy", "normal", "hard"};

/// Replays store these numbers, so a new one goes last. Each has its row in mode.cpp.
enum class Mode : std::uint8_t { Race, TimeTrial, Arcade };

/// What a player's result is.
enum class Verdict : std::uint8_t { Place, Medal, Score };

/// All that the rest of the game knows of a mode.
struct ModeTraits {
    std::string_view name;  ///< for --mode, and in menus
    std::string_view help;
    std::string_view difficultyHelp;  ///< empty if the difficulty changes nothing
    Verdict verdict = Verdict::Place;
    bool rivals = false;  ///< others race too: rivals, and players on a split screen or a network
    bool ghost = false;
    bool clock = false;          ///< its rules count down Tally::timeLeft
    std::optional<int> traffic;  ///< on a track that asks for none; without it the road is always empty
    /// Null if it is only the race. The road must outlive the rules.
    std::shared_ptr<const Rules> (*makeRules)(const road::Road&, Difficulty, int traffic) = nullptr;
};

const ModeTraits& traitsOf(Mode mode);
/// In the order of Mode.
std::span<const std::string_view> modeNames();

}  // namespace hairpin::modes
