#pragma once

#include <functional>
#include <memory>

#include "game/content/level.hpp"
#include "game/world/dressing.hpp"

namespace hairpin::world {

/// A level dressed in its theme: everything in the picture that never moves.
struct Scene {
    Scene(std::shared_ptr<const content::Level> dressed, const std::shared_ptr<const themes::Theme>& look)
        : Scene(std::move(dressed), std::vector{look}) {}
    /// With a theme for each stage of a route.
    Scene(std::shared_ptr<const content::Level> dressed, std::vector<std::shared_ptr<const themes::Theme>> looks);

    const road::Road& road() const { return level->road; }
    /// This scene, or that of another route of the same tour.
    const Scene& of(const content::Level& route) const;
    /// All that it was read from.
    std::vector<std::filesystem::path> files() const;

    std::shared_ptr<const content::Level> level;
    std::shared_ptr<const themes::Theme> theme;  ///< the first
    ThemeSchedule themes;
    Terrain terrain;
    std::vector<Placement> placements;
    std::vector<Scene> otherRoutes;
};

/// Gives the theme of a track or of a tour's stage; null if it has errors.
using ThemeFinder = std::function<std::shared_ptr<const themes::Theme>(const content::Level&)>;

/// Null if the level or a theme is.
std::shared_ptr<const Scene> dressLevel(const std::shared_ptr<const content::Level>& level, const ThemeFinder& themeOf);

/// Loads the level's theme and dresses it; for a tour, every route. Null if the level is null or a theme has errors.
std::shared_ptr<const Scene> loadScene(const std::shared_ptr<const content::Level>& level,
                                       road::Diagnostics& diagnostics);

/// The same from a file, reporting the problems of the track and of its theme in one pass.
std::shared_ptr<const Scene> loadScene(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options = {});

}  // namespace hairpin::world
