#include "game/content/tour.hpp"

#include <fmt/core.h>

#include "road/build/build_road.hpp"
#include "road/build/route.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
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
    TourReader(const fs::path& file, road::Diagnostics& diagnostics, const TrackCheck& alsoCheck)
        : file_(file), diagnostics_(diagnostics), alsoCheck_(alsoCheck) {}

    std::shared_ptr<const Level> read(road::TomlTable root) {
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
        return tour_->levelOf(0);
    }

private:
    void readStage(road::TomlTable table) {
        const road::TomlValue track = table["track"].required();
        const road::TomlValue carried = table["toml"];
        TourStage stage{.id = fs::path(track.text().value_or("")).stem().string()};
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
        auto level = loadTrackLevel(*file, own, {}, alsoCheck_);
        diagnostics_.merge(own);
        return level;
    }

    static std::shared_ptr<const Level> buildCarried(const road::TomlValue& text) {
        road::Diagnostics own;
        std::optional<road::Track> track = road::parseTrack(text.text().value_or(""), "stage.toml", own);
        std::optional<road::Road> built = track ? road::buildRoad(*track, own) : std::nullopt;
        if (built) return std::make_shared<const Level>(Level{{}, std::move(*track), std::move(*built)});
        text.error("this stage's track can't be built");
        return nullptr;
    }

    int stageNamedBy(const road::TomlValue& name) const {
        std::vector<std::string_view> ids;
        for (const TourStage& stage : tour_->stages) ids.emplace_back(stage.id);
        return name.choiceIndex(ids).value_or(-1);
    }

    void link(TourStage& stage, const StageEntry& entry) const {
        if (!entry.left && !entry.right) return;
        const int left = stageNamedBy(entry.left.required());
        const int right = stageNamedBy(entry.right.required());
        if (left < 0 || right < 0) return;
        stage.left = left;
        stage.right = right;
    }

    /// Lists every route that begins with these stages. False after an error.
    bool walk(const std::vector<int>& path, const std::string& sides) {
        TourStage& stage = tour_->stages[path.back()];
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
        for (TourRoute& route : tour_->routes) {
            std::vector<road::Leg> legs;
            for (const int stage : route.stages) {
                const Level& level = *tour_->stages[stage].level;
                const int side = legs.size() == route.sides.size() ? 0 : route.sides[legs.size()] == 'L' ? -1 : 1;
                legs.push_back({&level.track, &level.road, side});
            }
            road::Route joined = joinLegs(legs);
            joined.track.name = tour_->name;
            whole.add(joined.road.hash);
            route.level = {file_, std::move(joined.track), std::move(joined.road), tour_.get()};
        }
        // Scores and replays belong to the tour, whichever way was taken.
        for (TourRoute& route : tour_->routes) route.level.road.hash = whole.value();
    }

    const fs::path& file_;
    road::Diagnostics& diagnostics_;
    const TrackCheck& alsoCheck_;
    std::shared_ptr<Tour> tour_ = std::make_shared<Tour>();
    std::vector<StageEntry> entries_;
};

std::optional<road::TomlDocument> parseToml(std::string_view bytes, road::Diagnostics& diagnostics) {
    const std::optional<std::string> text = road::decodeText(bytes, diagnostics);
    return text ? road::TomlDocument::parse(*text, diagnostics) : std::nullopt;
}

}  // namespace

std::size_t Tour::indexOf(const Level& level) const {
    return std::find_if(routes.begin(), routes.end(), [&](const TourRoute& each) { return &each.level == &level; }) -
           routes.begin();
}

std::optional<std::size_t> Tour::findRoute(std::string_view sides) const {
    const auto found = std::find_if(routes.begin(), routes.end(),
                                    [&](const TourRoute& each) { return each.sides.starts_with(sides); });
    return found != routes.end() ? std::optional<std::size_t>(found - routes.begin()) : std::nullopt;
}

bool isTour(std::string_view bytes) {
    // Spares an ordinary track a second parse.
    constexpr std::string_view kInUtf16("s\0t\0a\0g\0e\0s", 11);
    if (bytes.find("stages") == std::string_view::npos && bytes.find(kInUtf16) == std::string_view::npos) return false;
    road::Diagnostics ignored;
    const std::optional<road::TomlDocument> document = parseToml(bytes, ignored);
    return document && document->root().peek("stages") && !document->root().peek("points") &&
           !document->root().peek("bends");
}

std::shared_ptr<const Level> parseTour(std::string_view bytes, const fs::path& file, road::Diagnostics& diagnostics,
                                       const TrackCheck& alsoCheck) {
    const std::optional<road::TomlDocument> document = parseToml(bytes, diagnostics);
    return document ? TourReader(file, diagnostics, alsoCheck).read(document->root()) : nullptr;
}

std::string tourToToml(const Tour& tour) {
    std::string text = fmt::format("format = {}\nname = {}\n", kTourFormat, road::tomlString(tour.name));
    for (const TourStage& stage : tour.stages) {
        text += fmt::format("\n[[stages]]\ntrack = {}\ntoml = {}\n", road::tomlString(stage.id + ".toml"),
                            road::tomlString(road::trackToToml(stage.level->track)));
        if (stage.last()) continue;
        text += fmt::format("left = {}\nright = {}\n", road::tomlString(tour.stages[stage.left].id),
                            road::tomlString(tour.stages[stage.right].id));
    }
    return text;
}

}  // namespace hairpin::content
