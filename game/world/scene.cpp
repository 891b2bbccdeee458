#include "game/world/scene.hpp"

#include <algorithm>
#include <filesystem>
#include <vector>
#include "game/os/parallel.hpp"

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

struct ThemeOrder {
    road::Track track;
    std::filesystem::path trackFile;
    road::Diagnostics found;
    ThemePointer theme;
};

void loadThemes(std::vector<ThemeOrder>& orders, road::Diagnostics& diagnostics) {
    os::forEachInParallel(orders.size(), [&](std::size_t index) {
        ThemeOrder& order = orders[index];
        order.theme = themes::loadTheme(order.track, order.trackFile, order.found);
    });
    for (const ThemeOrder& order : orders) diagnostics.merge(order.found);
}

}  // namespace

Scene::Scene(std::shared_ptr<const content::Course> whole, const std::vector<ThemePointer>& looks, std::size_t route)
    : course(std::move(whole)),
      level(course->routes[route].level),
      theme(looks.front()),
      themes(level->road, themesAlong(*course, route, looks)),
      land(level->track, level->road, themes),
      buildings(level->track, level->road, land, themes),
      placements(dressRoad(level->track, level->road, land, themes, buildings.placements())),
      stageThemes(looks) {
    placements.shrink_to_fit();
}

const os::Lazy<Scene>& Scene::otherRoute(std::size_t route) const {
    if (!otherRoutes_.contains(route))
        otherRoutes_.emplace(route, [tour = course, looks = stageThemes, route] { return Scene(tour, looks, route); });
    return otherRoutes_.at(route);
}

void Scene::prepareRoute(std::size_t route, std::size_t current) const {
    std::erase_if(otherRoutes_, [&](const auto& made) { return made.first != route && made.first != current; });
    if (route > 0) otherRoute(route).prepare();
}

std::vector<std::filesystem::path> Scene::files() const {
    std::vector<std::filesystem::path> all = course->files();
    for (const ThemePointer& each : stageThemes) {
        all.insert(all.end(), each->files.begin(), each->files.end());
        for (const auto& [name, ofSection] : each->sectionThemes)
            all.insert(all.end(), ofSection->files.begin(), ofSection->files.end());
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
    if (!course) return nullptr;
    std::vector<ThemeOrder> orders;
    orders.reserve(course->stages.size());
    for (const content::CourseStage& stage : course->stages)
        orders.push_back({stage.level->track, stage.level->file, road::Diagnostics(stage.level->file.string())});
    loadThemes(orders, diagnostics);
    auto next = orders.begin();
    return dressCourse(course, [&](const content::Level& /*stage*/) { return next++->theme; });
}

std::shared_ptr<const Scene> loadScene(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                       const road::ImportOptions& options) {
    std::vector<ThemeOrder> orders;
    const auto order = [&](const road::Track& track, const std::filesystem::path& trackFile, road::Diagnostics& found) {
        orders.push_back({track, trackFile, road::Diagnostics(found.file())});
    };
    const auto course = content::loadCourse(file, diagnostics, options, order);
    loadThemes(orders, diagnostics);
    return dressCourse(course, [&](const content::Level& stage) {
        const auto loaded = std::ranges::find(orders, stage.file, &ThemeOrder::trackFile);
        return loaded != orders.end() ? loaded->theme : themes::loadTheme(stage.track, file, diagnostics);
    });
}

}  // namespace hairpin::world
