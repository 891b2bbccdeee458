#include "game/world/theme_schedule.hpp"

#include <algorithm>
#include <limits>

#include "game/content/track_themes.hpp"

namespace hairpin::world {
namespace {

constexpr double kSectionBlend = 120;
constexpr double kForkBlend = road::Fork::kBranch - 120;
constexpr double kNoBorder = std::numeric_limits<double>::infinity();

}  // namespace

ThemeSchedule::ThemeSchedule(const road::Road& road, std::span<const Stage> stages) : road_(&road) {
    for (const Stage& stage : stages) themes_.push_back(stage.theme);
    for (std::size_t index = 0; index < stages.size(); ++index) addStage(stages[index], index);
    for (const auto& theme : themes_) atmospheres_.emplace_back(*theme);
    closeBorders();
    spreadBlends();
}

void ThemeSchedule::addStage(const Stage& stage, std::size_t index) {
    const road::Road& own = stage.level->road;
    const double start = index > 0 ? road_->forks[index - 1].end() : 0;
    std::vector<std::pair<road::WaypointRange, std::size_t>> stretches;
    for (const content::ThemeUse& use : content::themesOf(stage.level->track)) {
        const auto found = stage.theme->sectionThemes.find(use.name);
        const bool ofSection = found != stage.theme->sectionThemes.end();
        for (const road::WaypointRange range : use.stretches)
            stretches.emplace_back(range, ofSection ? themes_.size() : index);
        if (ofSection) themes_.push_back(found->second);
    }
    std::ranges::sort(stretches, {}, [](const auto& each) { return each.first.from; });

    bool first = true;
    for (const auto& [range, theme] : stretches) {
        const double from = own.distanceOfWaypoint(range.from);
        if (from == own.distanceOfWaypoint(range.to)) continue;  // between repeated points
        if (first || theme != borders_.back().theme)
            borders_.push_back({.at = start + from, .theme = theme, .endsFork = first && index > 0});
        first = false;
    }
}

/// A loop gets the laps before and after, for the blends that reach through its start line.
void ThemeSchedule::closeBorders() {
    const std::size_t before = (road_->closed ? borders_.back() : borders_.front()).theme;
    if (borders_.front().theme == before) borders_.erase(borders_.begin());
    std::vector<Border> all{{-kNoBorder, before}};
    const int laps = road_->closed ? 1 : 0;
    for (int lap = -laps; lap <= laps; ++lap) {
        for (Border border : borders_) {
            border.at += lap * road_->length();
            all.push_back(border);
        }
    }
    all.push_back({kNoBorder, all.back().theme});
    borders_ = std::move(all);
}

/// No blend reaches past the middle of a stretch, so only two themes are ever mixed.
void ThemeSchedule::spreadBlends() {
    for (std::size_t i = 1; i + 1 < borders_.size(); ++i) {
        Border& border = borders_[i];
        border.before = border.endsFork ? kForkBlend : std::min(kSectionBlend, border.at - borders_[i - 1].at) / 2;
        border.after = border.endsFork ? 0 : std::min(kSectionBlend, borders_[i + 1].at - border.at) / 2;
    }
}

std::size_t ThemeSchedule::borderBehind(double distance) const {
    return std::ranges::upper_bound(borders_.begin(), borders_.end() - 1, distance, {}, &Border::at) -
           borders_.begin() - 1;
}

const themes::Theme& ThemeSchedule::at(double distance) const {
    return ofStage(borders_[borderBehind(road_->wrap(distance))].theme);
}

ThemeSchedule::Change ThemeSchedule::changeAt(double distance) const {
    const double inLap = road_->wrap(distance);
    const std::size_t behind = borderBehind(inLap);
    const std::size_t crossed = inLap < borders_[behind].at + borders_[behind].after ? behind : behind + 1;
    const Border& border = borders_[crossed];
    if (inLap <= border.at - border.before) return {borders_[behind].theme, borders_[behind].theme};
    const double share = road::ramp(inLap, border.at - border.before, border.at + border.after);
    return {borders_[crossed - 1].theme, border.theme, static_cast<float>(road::smoothstep(share))};
}

Atmosphere ThemeSchedule::airAt(double distance) const {
    const Change change = changeAt(distance);
    return change.share > 0 ? atmospheres_[change.from].blended(atmospheres_[change.to], change.share)
                            : atmospheres_[change.from];
}

}  // namespace hairpin::world
