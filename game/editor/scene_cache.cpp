#include "game/editor/scene_cache.hpp"

#include "game/content/track_themes.hpp"
#include "game/themes/borrowing.hpp"

namespace hairpin::editor {

SceneCache::Look SceneCache::lookOf(const content::Level& level) {
    const road::Track& track = level.track;
    std::vector<std::string> names;
    for (const content::ThemeUse& use : content::themesOf(track)) names.push_back(use.name);
    return {level.file.parent_path(), names, track.time, track.weather};
}

/// Without the scenery, whose kinds can be borrowed or mended while the look stays the same.
void SceneCache::loadTheme(const content::Level& level) {
    road::Track bare = level.track;
    bare.scenery.clear();
    loading_ = road::Diagnostics();
    theme_ = themes::loadTheme(bare, level.file, loading_);
}

void SceneCache::update(const std::shared_ptr<const content::Level>& level) {
    if (!level || level == level_) return;
    level_ = level;
    if (Look look = lookOf(*level); look != look_) {
        look_ = std::move(look);
        loadTheme(*level);
    }
    road::Diagnostics diagnostics = loading_;
    if (auto whole = theme_ ? themes::withBorrowedKinds(theme_, level->track, diagnostics) : nullptr)
        theme_ = std::move(whole);
    problem_ = diagnostics.firstError().value_or(road::Diagnostic()).message;
    if (problem_.empty()) scene_ = std::make_shared<world::Scene>(level, theme_);
}

}  // namespace hairpin::editor
