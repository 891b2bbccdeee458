#include "game/world/scene.hpp"

#include "game/content/tour.hpp"

namespace hairpin::world {
namespace {

using ThemePointer = std::shared_ptr<const themes::Theme>;

/// `themes` has one for each stage of the level's tour.
std::shared_ptr<const Scene> dressTour(const std::shared_ptr<const content::Level>& level,
                                       const std::vector<ThemePointer>& themes) {
    if (std::find(themes.begin(), themes.end(), nullptr) != themes.end()) return nullptr;
    const content::Tour& tour = *level->tour;
    const auto themesOf = [&](std::size_t route) {
        std::vector<ThemePointer> inOrder;
        for (const int stage : tour.routes[route].stages) inOrder.push_back(themes[stage]);
        return inOrder;
    };
    auto scene = std::make_shared<Scene>(level, themesOf(tour.indexOf(*level)));
    for (std::size_t route = 0; route < tour.routes.size(); ++route) {
        if (route != tour.indexOf(*level)) scene->otherRoutes.emplace_back(tour.levelOf(route), themesOf(route));
    }
    return scene;
}

}  // namespace

Scene::Scene(std::shared_ptr<const content::Level> dressed, std::vector<ThemePointer> looks)
    : level(std::move(dressed)),
      theme(looks.front()),
      themes(level->road, std::move(looks)),
      terrain(level->road, themes),
      placements(dressRoad(level->track, level->road, terrain, themes)) {}

const Scene& Scene::of(const content::Level& route) const {
    const auto found = std::find_if(otherRoutes.begin(), otherRoutes.end(),
                                    [&](const Scene& each) { return each.level.get() == &route; });
    return found != otherRoutes.end() ? *found : *this;
}

std::vector<std::filesystem::path> Scene::files() const {
    std::vector<std::filesystem::path> all = content::filesOf(*level);
    const auto addThemesOf = [&](const Scene& route) {
        for (const ThemePointer& each : route.themes.all())
            all.insert(all.end(), each->files.begin(), each->files.end());
    };
    addThemesOf(*this);
    std::for_each(otherRoutes.begin(), otherRoutes.end(), addThemesOf);
    return all;
}

std::shared_ptr<const Scene> dressLevel(const std::shared_ptr<const content::Level>& level,
                                        const ThemeFinder& themeOf) {
    if (level && level->tour != nullptr) {
        std::vector<ThemePointer> themes;
        for (const content::TourStage& stage : level->tour->stages) themes.push_back(themeOf(*stage.level));
        return dressTour(level, themes);
    }
    const ThemePointer theme = level ? themeOf(*level) : nullptr;
    return theme ? std::make_shared<Scene>(level, theme) : nullptr;
}

std::shared_ptr<const Scene> loadScene(const std::shared_ptr<const content::Level>& level,
                                       road::Diagnostics& diagnostics) {
    return dressLevel(level, [&](const content::Level& part) {
        road::Diagnostics own(part.file.string());
        ThemePointer theme = themes::loadTheme(part.track, part.file, own);
        diagnostics.merge(own);
        return theme;
    });
}

std::shared_ptr<const Scene> loadScene(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options) {
    std::vector<ThemePointer> themes;
    const auto loadTheme = [&](const road::Track& track, const std::filesystem::path& trackFile,
                               road::Diagnostics& found) {
        themes.push_back(themes::loadTheme(track, trackFile, found));
    };
    const auto level = content::loadLevel(file, diagnostics, options, loadTheme);
    if (!level) return nullptr;
    if (level->tour == nullptr) return themes.front() ? std::make_shared<Scene>(level, themes.front()) : nullptr;
    return themes.size() == level->tour->stages.size() ? dressTour(level, themes) : loadScene(level, diagnostics);
}

}  // namespace hairpin::world
