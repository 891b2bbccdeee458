#include "game/editor/scene_cache.hpp"

namespace hairpin::editor {

SceneCache::Look SceneCache::lookOf(const content::Level& level) {
    const road::Track& track = level.track;
    return {level.file.parent_path(), track.theme, track.time, track.weather};
}

void SceneCache::loadTheme(const content::Level& level) {
    road::Diagnostics diagnostics;
    theme_ = themes::loadTheme(level.track, level.file, diagnostics);
    problem_ = diagnostics.firstError().value_or(road::Diagnostic()).message;
}

void SceneCache::update(const std::shared_ptr<const content::Level>& level) {
    if (!level || level == level_) return;
    level_ = level;
    if (Look look = lookOf(*level); look != look_) {
        look_ = std::move(look);
        loadTheme(*level);
    }
    if (theme_) scene_ = std::make_shared<world::Scene>(level, theme_);
}

}  // namespace hairpin::editor
