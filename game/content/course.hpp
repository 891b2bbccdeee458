#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <array>
#include "game/content/level.hpp"

namespace hairpin::content {

enum class Celebration : std::uint8_t { Confetti, Fireworks, Lanterns, Balloons };
inline constexpr std::array<std::string_view, 4> kCelebrationNames{"confetti", "fireworks", "lanterns", "balloons"};

struct CourseStage {
    std::string id;
    std::shared_ptr<const Level> level;
    int left = -1;  ///< the stage that each side of its fork leads to; -1 at a finish
    int right = -1;
    int depth = 0;  ///< forks passed on the longest way here

    std::string ending;  ///< what is told to a player who finishes the tour here
    Celebration celebration = Celebration::Confetti;

    bool last() const { return left < 0; }
};

/// One way from the start to a finish, as a level like any other.
struct CourseRoute {
    std::string sides;  ///< an L or an R for each fork
    std::vector<int> stages;
    std::shared_ptr<const Level> level;
};

/// What a race is run on: a tour's stages joined by forks, or a single track as one stage with one route.
/// Which route is being driven belongs to the race.
struct Course {
    std::string name;
    bool isTour = false;
    std::vector<CourseStage> stages;  ///< the first is the start
    std::vector<CourseRoute> routes;  ///< all of them, leftmost first

    /// Null for null.
    static std::shared_ptr<const Course> of(std::shared_ptr<const Level> track);

    /// Every route has this one's file and hash.
    const std::shared_ptr<const Level>& firstLevel() const { return routes.front().level; }
    /// The leftmost route whose forks begin so; nothing if there is none.
    std::optional<std::size_t> findRoute(std::string_view sides) const;
    /// All that it was read from.
    std::vector<std::filesystem::path> files() const;
};

/// A track or a tour; null if there were errors. After one it goes on as far as it can, so that a single pass reports
/// the problems of the keys, of the road's shape and of `alsoCheck`.
std::shared_ptr<const Course> loadCourse(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                         const road::ImportOptions& options = {}, const TrackCheck& alsoCheck = {});

/// One text that holds all of it, for a replay.
std::string courseToToml(const Course& course);
/// Builds such a text again. It has no files. Null if there were errors.
std::shared_ptr<const Course> courseFromToml(std::string_view toml, road::Diagnostics& diagnostics);

}  // namespace hairpin::content
