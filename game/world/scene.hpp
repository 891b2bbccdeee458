#pragma once

#include <functional>
#include <map>
#include <memory>

#include "game/content/course.hpp"
#include "game/os/lazy.hpp"
#include "game/world/buildings.hpp"
#include "game/world/dressing.hpp"
#include "game/world/land/land.hpp"

namespace hairpin::world {

/// A level dressed in its theme: everything in the picture that never moves.
struct Scene {
    Scene(std::shared_ptr<const content::Level> track, const std::shared_ptr<const themes::Theme>& look)
        : Scene(content::Course::of(std::move(track)), {look}) {}
    /// One route of a course, with a theme for each of the course's stages. The first also gives the others.
    Scene(std::shared_ptr<const content::Course> whole, const std::vector<std::shared_ptr<const themes::Theme>>& looks,
          std::size_t route = 0);

    const road::Road& road() const { return level->road; }
    /// Has `route` made in the background, so that ofRoute() needn't wait, and lets go of the rest but `current`.
    void prepareRoute(std::size_t route, std::size_t current) const;
    /// Valid until prepareRoute() lets it go. Both are for one thread only.
    const Scene& ofRoute(std::size_t route) const { return route == 0 ? *this : otherRoute(route).get(); }
    /// All that it was read from.
    std::vector<std::filesystem::path> files() const;

    std::shared_ptr<const content::Course> course;
    std::shared_ptr<const content::Level> level;
    std::shared_ptr<const themes::Theme> theme;  ///< the first
    ThemeSchedule themes;
    Land land;
    Buildings buildings;
    std::vector<Placement> placements;
    std::vector<std::shared_ptr<const themes::Theme>> stageThemes;

private:
    const os::Lazy<Scene>& otherRoute(std::size_t route) const;

    mutable std::map<std::size_t, os::Lazy<Scene>> otherRoutes_;
};

/// Gives the theme of a track or of a tour's stage; null if it has errors.
using ThemeFinder = std::function<std::shared_ptr<const themes::Theme>(const content::Level&)>;

/// Null if the course or a theme is.
std::shared_ptr<const Scene> dressCourse(const std::shared_ptr<const content::Course>& course,
                                         const ThemeFinder& themeOf);

/// The same, loading the themes that its tracks name.
std::shared_ptr<const Scene> loadScene(const std::shared_ptr<const content::Course>& course,
                                       road::Diagnostics& diagnostics);

/// The same from a file, reporting the problems of the track and of its theme in one pass.
std::shared_ptr<const Scene> loadScene(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options = {});

}  // namespace hairpin::world
