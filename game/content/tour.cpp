#include "game/content/tour.hpp"

#include <fmt/format.h>

#include "road/build/route.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"
#include "road/text/toml_reader.hpp"
#include "road/track/limits.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::content {
namespace {

namespace fs = std::filesystem;

constexpr int kTourFormat = 1;
constexpr std::size_t kMostStages = 32;
/// Every route is built in advance, so that taking a fork costs nothing; each further fork doubles them.
constexpr std::size_t kMostForks = 5;
constexpr double kLongestStage = 20'000;

struct StageEntry {
    road::TomlValue left;
    road::TomlValue right;
    road::SourcePosition position;
};

class TourReader {
public:
    TourReader(const fs::path& file, road::Diagnostics& diagnostics, const TrackCheck& alsoCheck,
               const road::ImportOptions& options)
        : file_(file),
          diagnostics_(diagnostics),
          alsoCheck_(alsoCheck),
          turning_{.reverse = options.reverse, .mirror = options.mirror} {}

    std::shared_ptr<const Course> read(road::TomlTable root) {
        const int errorsBefore = diagnostics_.errorCount();
        if (!root.checkFormat(kTourFormat)) return nullptr;
        tour_->name = road::printable(root["name"].text().value_or(file_.stem().string()));
        const road::TomlValue list = root["stages"].required();
        const std::vector<road::TomlValue> stages = list.list();
        root.warnOfUnknownKeys();
        if (stages.empty() || stages.size() > kMostStages) {
            list.error(fmt::format("a tour has from 1 to {} stages, not {}", kMostStages, stages.size()));
            return nullptr;
        }
        for (const road::TomlValue& stage : stages) {
            if (auto table = stage.table()) readStage(*table);
        }
        for (std::size_t i = 0; i < entries_.size(); ++i) link(tour_->stages[i], entries_[i]);
        if (!entries_.empty() && walk({0}, "")) warnOfUnreachedStages();
        if (diagnostics_.errorCount() > errorsBefore) return nullptr;
        buildRoutes();
        return tour_;
    }

private:
    void readStage(road::TomlTable table) {
        const road::TomlValue track = table["track"].required();
        const road::TomlValue carried = table["toml"];
        CourseStage stage{.id = fs::path(track.text().value_or("")).stem().string()};
        if (std::any_of(tour_->stages.begin(), tour_->stages.end(),
                        [&](const auto& each) { return each.id == stage.id; })) {
            track.error(fmt::format("the stage {} is listed twice; several forks may lead to one entry",
                                    road::excerpt(stage.id)));
        }
        if (track.isText()) stage.level = carried || file_.empty() ? buildCarried(carried.required()) : load(track);
        if (stage.level && (stage.level->road.closed || stage.level->road.length() > kLongestStage)) {
            track.error(fmt::format("the stage {} must have closed = false, and be {:.0f} km long at most",
                                    road::excerpt(stage.id), kLongestStage / 1000));
        }
        constexpr std::size_t kLongestEnding = 240;
        stage.ending = road::printable(table["ending"].text().value_or(""));
        if (stage.ending.size() > kLongestEnding)
            table["ending"].error(fmt::format("this is over the limit of {} bytes; shorten it", kLongestEnding));
        stage.celebration = table["celebration"].choice<Celebration>(kCelebrationNames).value_or(stage.celebration);
        entries_.push_back({table["left"], table["right"], table.position()});
        tour_->stages.push_back(std::move(stage));
        table.warnOfUnknownKeys();
    }

    std::shared_ptr<const Level> load(const road::TomlValue& track) const {
        const std::optional<fs::path> file = findListedTrack(*track.text(), file_);
        if (!file) {
            track.error(fmt::format("the stage {} is missing; give a file in or under this folder, or a level's id",
                                    road::excerpt(*track.text())));
            return nullptr;
        }
        road::Diagnostics own(file->string());
        auto level = loadLevel(*file, own, turning_, alsoCheck_);
        diagnostics_.merge(own);
        return level;
    }

    static std::shared_ptr<const Level> buildCarried(const road::TomlValue& text) {
        road::Diagnostics own;
        auto level = levelFromToml(text.text().value_or(""), own);
        if (!level) text.error("this stage's track can't be built");
        return level;
    }

    int stageNamedBy(const road::TomlValue& name) const {
        std::vector<std::string_view> ids;
        for (const CourseStage& stage : tour_->stages) ids.emplace_back(stage.id);
        return name.choiceIndex(ids).value_or(-1);
    }

    void link(CourseStage& stage, const StageEntry& entry) const {
        if (!entry.left && !entry.right) return;
        const int left = stageNamedBy(entry.left.required());
        const int right = stageNamedBy(entry.right.required());
        if (left < 0 || right < 0) return;
        stage.left = left;
        stage.right = right;
    }

    /// Lists every route that begins with these stages. False after an error.
    bool walk(const std::vector<int>& path, const std::string& sides) {
        CourseStage& stage = tour_->stages[path.back()];
        stage.depth = std::max(stage.depth, static_cast<int>(sides.size()));
        if (stage.last()) {
            tour_->routes.push_back({sides, path, {}});
            return true;
        }
        for (const auto& [next, letter] : {std::pair(stage.left, 'L'), std::pair(stage.right, 'R')}) {
            const road::TomlValue& where = letter == 'L' ? entries_[path.back()].left : entries_[path.back()].right;
            if (const auto seen = std::find(path.begin(), path.end(), next); seen != path.end()) {
                std::string cycle;
                for (auto step = seen; step != path.end(); ++step) cycle += tour_->stages[*step].id + " -> ";
                where.error(
                    fmt::format("the stages form a cycle, {}{}; every route must end", cycle, tour_->stages[next].id));
                return false;
            }
            if (sides.size() == kMostForks) {
                where.error(fmt::format("a route has {} forks at most", kMostForks));
                return false;
            }
            std::vector<int> longer = path;
            longer.push_back(next);
            if (!walk(longer, sides + letter)) return false;
        }
        return true;
    }

    void warnOfUnreachedStages() const {
        for (std::size_t i = 1; i < entries_.size() && !diagnostics_.hasErrors(); ++i) {
            if (tour_->stages[i].depth > 0) continue;
            diagnostics_.warning(entries_[i].position,
                                 fmt::format("no fork leads to the stage {}; name it as a left or a right",
                                             road::excerpt(tour_->stages[i].id)));
        }
    }

    void buildRoutes() const {
        road::Hasher whole;
        std::vector<std::shared_ptr<Level>> levels;
        for (CourseRoute& route : tour_->routes) {
            std::vector<road::Leg> legs;
            for (const int stage : route.stages) {
                const Level& level = *tour_->stages[stage].level;
                const int side = legs.size() == route.sides.size() ? 0 : route.sides[legs.size()] == 'L' ? -1 : 1;
                legs.push_back({&level.track, &level.road, side});
            }
            road::Route joined = joinLegs(legs);
            joined.track.name = tour_->name;
            whole.add(joined.road.hash);
            route.level = levels.emplace_back(std::make_shared<Level>(
                Level{file_, std::move(joined.track), std::move(joined.road), turning_.reverse, turning_.mirror}));
        }
        // Scores and replays belong to the tour, whichever way was taken.
        for (const std::shared_ptr<Level>& level : levels) level->road.hash = whole.value();
    }

    const fs::path& file_;
    road::Diagnostics& diagnostics_;
    const TrackCheck& alsoCheck_;
    road::ImportOptions turning_;
    std::shared_ptr<Course> tour_ = std::make_shared<Course>(Course{.isTour = true});
    std::vector<StageEntry> entries_;
};

}  // namespace

std::shared_ptr<const Course> readTour(road::TomlTable root, const fs::path& file, road::Diagnostics& diagnostics,
                                       const TrackCheck& alsoCheck, const road::ImportOptions& options) {
    return TourReader(file, diagnostics, alsoCheck, options).read(std::move(root));
}

std::string tourToToml(const Course& tour) {
    std::string text = fmt::format("format = {}\nname = {}\n", kTourFormat, road::tomlString(tour.name));
    for (const CourseStage& stage : tour.stages) {
        text += fmt::format("\n[[stages]]\ntrack = {}\ntoml = {}\n", road::tomlString(stage.id + ".toml"),
                            road::tomlString(road::trackToToml(stage.level->track)));
        if (stage.last()) continue;
        text += fmt::format("left = {}\nright = {}\n", road::tomlString(tour.stages[stage.left].id),
                            road::tomlString(tour.stages[stage.right].id));
    }
    return text;
}

}  // namespace hairpin::content
