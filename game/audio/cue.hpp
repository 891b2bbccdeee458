#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace hairpin::audio {

/// A short sound. Each is the section of assets/sounds/cues.toml that has its name.
enum class Cue : std::uint8_t {
    MenuMove,
    MenuAccept,
    MenuBack,
    MenuError,
    Count,
    Go,
    Checkpoint,
    Lap,
    BestLap,
    Finish,
    Win,
    TimeLow,
    TimeUp,
    Rewind,
    BoostEarned,
    Boost,
    Bump,
    Crash,
    Tumble,
    Clatter,
    Kick,
    SlideGood,
    SlideGreat,
    SlidePerfect,
    Ramp,
    Landing,
    Token,
    Splash,
    Oil,
};
inline constexpr std::array<std::string_view, 29> kCueNames{
    "menu_move", "menu_accept", "menu_back", "menu_error", "count",   "go",         "checkpoint",   "lap",
    "best_lap",  "finish",      "win",       "time_low",   "time_up", "rewind",     "boost_earned", "boost",
    "bump",      "crash",       "tumble",    "clatter",    "kick",    "slide_good", "slide_great",  "slide_perfect",
    "ramp",      "landing",     "token",     "splash",     "oil"};

}  // namespace hairpin::audio
