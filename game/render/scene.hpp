#pragma once

#include <memory>

#include "game/content/level.hpp"
#include "game/render/atmosphere.hpp"
#include "game/render/dressing.hpp"

namespace hairpin::render {

/// A level dressed in its theme: everything in the picture that never moves.
struct Scene {
    Scene(std::shared_ptr<const content::Level> dressed, std::shared_ptr<const art::Theme> look)
        : level(std::move(dressed)),
          theme(std::move(look)),
          atmosphere(*theme),
          terrain(level->road, *theme),
          placements(dressRoad(level->track, level->road, terrain, *theme)) {}

    const road::Road& road() const { return level->road; }

    std::shared_ptr<const content::Level> level;
    std::shared_ptr<const art::Theme> theme;
    Atmosphere atmosphere;
    Terrain terrain;
    std::vector<Placement> placements;
};

/// Loads the level's theme and dresses it. Null if the level is null or the theme has errors.
inline std::shared_ptr<const Scene> loadScene(const std::shared_ptr<const content::Level>& level,
                                              road::Diagnostics& diagnostics) {
    const auto theme = level ? art::loadTheme(level->track, level->file, diagnostics) : nullptr;
    return theme ? std::make_shared<Scene>(level, theme) : nullptr;
}

/// The same from a track file, reporting the problems of the track and of its theme in one pass.
inline std::shared_ptr<const Scene> loadScene(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                              const road::ImportOptions& options = {}) {
    std::shared_ptr<const art::Theme> theme;
    const auto loadTheme = [&](const road::Track& track, const std::filesystem::path& trackFile,
                               road::Diagnostics& found) { theme = art::loadTheme(track, trackFile, found); };
    const auto level = content::loadLevel(file, diagnostics, options, loadTheme);
    return level && theme ? std::make_shared<Scene>(level, theme) : nullptr;
}

}  // namespace hairpin::render
