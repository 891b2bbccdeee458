#pragma once

#include <tuple>

#include "game/world/scene.hpp"

namespace hairpin::editor {

/// Dresses a level that keeps changing, and loads its theme again only when the track asks for another look.
class SceneCache {
public:
    void update(const std::shared_ptr<const content::Level>& level);
    /// The last level that could be dressed; null if there has been none.
    const std::shared_ptr<const world::Scene>& scene() const { return scene_; }
    /// Why the latest could not; empty if it could.
    const std::string& problem() const { return problem_; }

private:
    using Look = std::tuple<std::filesystem::path, std::vector<std::string>, std::optional<road::TimeOfDay>,
                            std::optional<road::Weather>>;
    static Look lookOf(const content::Level& level);
    void loadTheme(const content::Level& level);

    std::shared_ptr<const content::Level> level_;
    std::optional<Look> look_;
    std::shared_ptr<const themes::Theme> theme_;
    road::Diagnostics loading_;
    std::shared_ptr<const world::Scene> scene_;
    std::string problem_;
};

}  // namespace hairpin::editor
