#pragma once

#include <bitset>
#include "game/career/goal.hpp"
#include "game/content/level.hpp"

namespace hairpin::career {

inline constexpr std::size_t kMostGoals = 3;
/// A bit for each of an event's goals.
using Stars = std::bitset<kMostGoals>;

struct Rival {
    modes::Entrant entrant;
    std::string about;
    /// What it says before a duel, after beating the player, and after losing.
    std::vector<std::string> before;
    std::vector<std::string> won;
    std::vector<std::string> lost;
};

struct Chapter {
    std::string name;
    int stars = 0;  ///< of the whole career, to open it
    Rival rival;
};

struct Event {
    std::string id;
    std::string name;
    std::size_t chapter = 0;
    modes::Mode mode = modes::Mode::Race;
    std::string track;                             ///< as the file names it
    std::shared_ptr<const content::Level> source;  ///< as its own file has it
    std::shared_ptr<const content::Level> level;   ///< as it is raced
    int laps = 1;
    int rivals = 0;
    std::optional<int> traffic;
    modes::Difficulty difficulty = modes::Difficulty::Normal;
    std::optional<double> talent;  ///< of the chapter's rival, in place of what the difficulty gives
    int seed = 0;
    int stars = 0;  ///< of its chapter, to open it
    std::vector<Goal> goals;
    std::optional<modes::ParTimes> par;  ///< if a goal is a medal

    const modes::ModeTraits& traits() const { return traitsOf(mode); }
};

struct Career {
    static constexpr std::size_t kMostChapters = 12;
    static constexpr std::size_t kMostEventsInChapter = 12;

    std::string name;
    std::vector<Chapter> chapters;
    std::vector<Event> events;  ///< chapter by chapter

    /// Null if there is none.
    const Event* findEvent(std::string_view id) const;
};

/// Null if there were errors, in it or in any of its tracks.
std::shared_ptr<const Career> loadCareer(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                         const content::TrackCheck& alsoCheck = {});

/// It is the same race every time, with the chapter's rival as the best of the field.
modes::RaceConfig configOf(const Career& career, const Event& event, modes::Entrant player);

/// The goals that are met so far. A go that was rewound cannot earn the last of three, and a modified car earns none.
Stars starsEarned(const Event& event, const modes::Contest& contest);

}  // namespace hairpin::career
