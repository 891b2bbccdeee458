#include "game/world/scene.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <vector>

namespace hairpin::world {
namespace {

using ThemePointer = std::shared_ptr<const themes::Theme>;

std::vector<ThemeSchedule::Stage> themesAlong(const content::Course& course, std::size_t route,
                                              const std::vector<ThemePointer>& ofStages) {
    std::vector<ThemeSchedule::Stage> inOrder;
    inOrder.reserve(course.routes[route].stages.size());
    for (const int stage : course.routes[route].stages)
        inOrder.push_back({course.stages[stage].level.get(), ofStages[stage]});
    return inOrder;
}

}  // namespace

Scene::Scene(std::shared_ptr<const content::Course> whole, const std::vector<ThemePointer>& looks, std::size_t route)
    : course(std::move(whole)),
      level(course->routes[route].level),
      theme(looks.front()),
      themes(level->road, themesAlong(*course, route, looks)),
      land(level->track, level->road, themes),
      buildings(level->track, level->road, land, themes),
      placements(dressRoad(level->track, level->road, land, themes, buildings.placements())) {
    for (std::size_t other = 1; route == 0 && other < course->routes.size(); ++other)
        otherRoutes.emplace_back(course, looks, other);
}

std::vector<std::filesystem::path> Scene::files() const {
    std::vector<std::filesystem::path> all = course->files();
    for (std::size_t route = 0; route <= otherRoutes.size(); ++route) {
        for (const ThemePointer& each : ofRoute(route).themes.all())
            all.insert(all.end(), each->files.begin(), each->files.end());
    }
    return all;
}

std::shared_ptr<const Scene> dressCourse(const std::shared_ptr<const content::Course>& course,
                                         const ThemeFinder& themeOf) {
    if (!course) return nullptr;
    std::vector<ThemePointer> looks;
    for (const content::CourseStage& stage : course->stages) looks.push_back(themeOf(*stage.level));
    return std::count(looks.begin(), looks.end(), nullptr) == 0 ? std::make_shared<Scene>(course, looks) : nullptr;
}

std::shared_ptr<const Scene> loadScene(const std::shared_ptr<const content::Course>& course,
                                       road::Diagnostics& diagnostics) {
    return dressCourse(course, [&](const content::Level& stage) {
        road::Diagnostics own(stage.file.string());
        ThemePointer theme = themes::loadTheme(stage.track, stage.file, own);
        diagnostics.merge(own);
        return theme;
    });
}

std::shared_ptr<const Scene> loadScene(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options) {
    std::map<std::filesystem::path, ThemePointer> loaded;
    const auto loadTheme = [&](const road::Track& track, const std::filesystem::path& trackFile,
                               road::Diagnostics& found) {
        loaded[trackFile] = themes::loadTheme(track, trackFile, found);
    };
    return dressCourse(content::loadCourse(file, diagnostics, options, loadTheme), [&](const content::Level& stage) {
        return stage.file.empty() ? themes::loadTheme(stage.track, file, diagnostics) : loaded[stage.file];
    });
}

}  // namespace hairpin::world
