#include "game/screens/menus/track_list.hpp"

#include <algorithm>
#include <tuple>

#include "game/content/folders.hpp"
#include "game/content/packs.hpp"
#include "game/screens/menus/attract.hpp"
#include "road/spline/bezier.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

/// It shows the file format, and is no track to race on.
constexpr std::string_view kFormatSample = "every-key";

TrackGroup groupOfCustom(const content::LevelFile& file) {
    const bool written = road::lowerCase(file.file.extension().string()) == ".toml";
    return written && !file.credited && !content::isFromPack(file.file) ? TrackGroup::Mine : TrackGroup::Imported;
}

std::vector<ListedTrack> nameLevels() {
    std::vector<ListedTrack> entries;
    std::string openingTheme;
    for (const content::LevelFile& file : content::levelFilesUnder(content::builtInLevelsFolder())) {
        if (file.id != kFormatSample)
            entries.push_back({{file, false}, file.closed ? TrackGroup::Circuits : TrackGroup::Stages});
        if (file.id == kOpeningLevel) openingTheme = file.theme;
    }
    std::ranges::sort(entries, {}, [&](const ListedTrack& entry) {
        return std::tuple(entry.id != kOpeningLevel, entry.theme != openingTheme, entry.theme, entry.name);
    });
    for (const content::LevelFile& file : content::userLevelFiles())
        entries.push_back({{file, true}, groupOfCustom(file)});
    std::ranges::stable_sort(entries, {}, &ListedTrack::group);
    return entries;
}

std::vector<gfx::Point> outlineOf(const road::Road& road) {
    constexpr int kSteps = 64;
    std::vector<road::Vec2> places;
    road::Bounds box{road.position(0), road.position(0)};
    for (int step = 0; step <= kSteps; ++step)
        box.include(places.emplace_back(road.positionAt(road.length() * step / kSteps)));
    const double side = std::max({box.max.x - box.min.x, box.max.y - box.min.y, 1.0});
    std::vector<gfx::Point> outline;
    for (const road::Vec2 place : places) {
        const road::Vec2 share = (place - lerp(box.min, box.max, 0.5)) / side;
        outline.push_back({static_cast<float>(0.5 + share.x), static_cast<float>(0.5 - share.y)});
    }
    return outline;
}

}  // namespace

TrackList::TrackList(App& app) : app_(app), names_(app.jobs.start(nameLevels)) {}

void TrackList::readAgain() {
    names_ = app_.jobs.start(nameLevels);
    entries_.clear();
    examination_ = {};
    waiting_.clear();
}

void TrackList::take(content::LevelEntry examined) {
    const std::shared_ptr<const content::Level> level = std::move(examined.level);
    ListedTrack& entry = entries_[examining_];
    entry = {std::move(examined), entry.group};
    if (!level) return;
    entry.outline = outlineOf(level->road);
    if (const auto record = app_.profile.records(*level).bestLap)
        entry.medal = modes::ParTimes(level->road).medalFor(record->time);
}

bool TrackList::poll(bool mayWork) {
    const bool named = isReady(names_);
    const bool examined = isReady(examination_);
    if (named) entries_ = names_.get();
    for (std::size_t index = entries_.size(); named && index > 0; --index) waiting_.push_back(index - 1);
    if (examined) take(examination_.get());
    if (mayWork && !examination_.valid() && !waiting_.empty()) {
        examining_ = waiting_.back();
        waiting_.pop_back();
        examination_ = app_.jobs.start([entry = entries_[examining_]] { return examineLevel(entry, entry.custom); });
    }
    return named || examined;
}

void TrackList::hasten(std::span<const std::size_t> wanted) {
    std::ranges::stable_partition(waiting_, [&](std::size_t index) { return std::ranges::count(wanted, index) == 0; });
}

std::size_t TrackList::find(const std::string& setting) const {
    const auto found =
        std::find_if(entries_.begin(), entries_.end(), [&](const auto& entry) { return settingFor(entry) == setting; });
    return found == entries_.end() ? 0 : found - entries_.begin();
}

std::string TrackList::settingFor(const content::LevelEntry& entry) {
    return entry.custom ? content::pathAmongUserLevels(entry.file) : entry.id;
}

}  // namespace hairpin::screens
