#include "game/content/course.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "game/content/packs.hpp"
#include "game/content/series_files.hpp"
#include "game/content/tour.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::content {

std::shared_ptr<const Course> Course::of(std::shared_ptr<const Level> track) {
    if (!track) return nullptr;
    return std::make_shared<Course>(
        Course{.name = track->track.name, .stages = {{.level = track}}, .routes = {{"", {0}, std::move(track)}}});
}

std::optional<std::size_t> Course::findRoute(std::string_view sides) const {
    const auto found = std::find_if(routes.begin(), routes.end(),
                                    [&](const CourseRoute& each) { return each.sides.starts_with(sides); });
    return found != routes.end() ? std::optional<std::size_t>(found - routes.begin()) : std::nullopt;
}

std::vector<std::filesystem::path> Course::files() const {
    std::vector all{firstLevel()->file};
    for (const CourseStage& stage : stages) all.push_back(stage.level->file);
    all.insert(all.end(), firstLevel()->heightFiles.begin(), firstLevel()->heightFiles.end());
    if (const auto pack = packOf(firstLevel()->file)) all.push_back(*pack);
    return all;
}

std::shared_ptr<const Course> loadCourse(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                         const road::ImportOptions& options, const TrackCheck& alsoCheck) {
    const std::optional<SeriesKind> kind = seriesKindOf(file);
    if (kind && kind != SeriesKind::Tour) {
        diagnostics.error(
            {}, fmt::format(
                    fmt::runtime(packOf(file) ? "this is a {}; install its pack, and race it from the main menu"
                                              : "this is a {}; give one of its tracks, or race it from the main menu"),
                    kSeriesNames[static_cast<std::size_t>(*kind)]));
        return nullptr;
    }
    if (!kind) return Course::of(loadLevel(file, diagnostics, options, alsoCheck));
    const std::optional<road::TomlDocument> document = road::TomlDocument::read(file, diagnostics);
    return document ? readTour(document->root(), file, diagnostics, alsoCheck, options) : nullptr;
}

std::string courseToToml(const Course& course) {
    return course.isTour ? tourToToml(course) : road::trackToToml(course.firstLevel()->track);
}

std::shared_ptr<const Course> courseFromToml(std::string_view toml, road::Diagnostics& diagnostics) {
    const std::optional<road::TomlDocument> document = road::TomlDocument::parse(toml, diagnostics);
    if (!document) return nullptr;
    if (document->root().peek("stages")) return readTour(document->root(), {}, diagnostics);
    return Course::of(levelFromToml(toml, diagnostics));
}

}  // namespace hairpin::content
