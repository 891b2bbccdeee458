#include "game/editor/desk.hpp"

#include <utility>

#include "game/editor/files/theme_list.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "game/themes/theme_checker.hpp"

namespace hairpin::editor {
namespace {

/// Driving a longer road after every edit would be felt, so that waits until the speeds are looked at.
constexpr double kLongestPacedAtOnce = 30'000;

}  // namespace

Desk::Desk(screens::App& owner)
    : app(owner),
      gui(owner.clipboard, owner.text),
      workspace(themes::themeChecker()),
      themeNames(themesOnOffer(document().file())) {}

model::Document& Desk::editing() {
    if (ImGui::IsAnyItemActive()) document().beginGesture();
    return document();
}

void Desk::refresh() {
    if (std::exchange(revision_, document().revision()) != document().revision()) {
        outline_ = model::Outline::of(track());
        if (showMotion) motion.follow(track());
        objects_ = document().valid() ? model::objectsOf(track(), *road()) : std::vector<model::PlanObject>();
    }
    if (!document().inGesture()) grip_.reset();
    if (mark_ && (mark_->selection != document().selection() || mark_->count != count())) mark_.reset();
    if (object_ && (mark_ || !document().selection().empty() || !model::entryOf(track(), *object_))) object_.reset();
    scenes.update(document().level());
    if (road() == nullptr) return;
    previewDistance = std::clamp(previewDistance, 0.0, road()->length());
    if (road()->length() < kLongestPacedAtOnce) measurePace();
}

void Desk::measurePace() {
    if (road() == nullptr || pace() != nullptr || document().inGesture()) return;
    pace_ = model::measurePace(*road());
    paceHash_ = road()->hash;
}

void Desk::lookAfresh() {
    scenes = {};
    previewDistance = 0;
    wantsFit = true;
    map.reset();
    themeNames = themesOnOffer(document().file());
    selectNone();
    tool = count() == 0 ? Tool::Pen : Tool::Select;
    falloff = model::usualFalloff(track());
    refresh();
}

double Desk::distanceOf(int index) const {
    return outline_ ? outline_->distanceOfPlace(model::anchorOf(track(), index)) : 0;
}

road::Vec2 Desk::positionOf(int index) const {
    if (!hasBends()) return track().points[index].position;
    return outline_ ? outline_->atDistance(distanceOf(index)).position : road::Vec2{};
}

void Desk::choose(int index) {
    document().select({index});
    previewDistance = distanceOf(index);
}

void Desk::lookTowards(road::Vec2 position) {
    constexpr double kLeastBack = 15;
    if (!outline_ || road() == nullptr) return;
    const model::CurvePlace nearest = outline_->nearest(position);
    previewDistance = std::max(0.0, road()->wrap(nearest.distance - kLeastBack - 2 * nearest.away));
}

double Desk::previewPlace() const {
    return outline_ ? std::round(outline_->placeOfDistance(previewDistance) * 100) / 100 : 0;
}

void Desk::mark(road::WaypointRange range) {
    document().select(model::pointsAlong(track(), range));
    mark_ = {range, document().selection(), count()};
}

std::optional<road::WaypointRange> Desk::marked() const {
    return mark_ ? mark_->range : model::selectedRange(track(), document().selection());
}

road::WaypointRange Desk::rangeForNewEntry() const {
    constexpr double kLength = 180;
    if (const std::optional<road::WaypointRange> range = marked()) return *range;
    if (!outline_) return {};
    const double from = std::max(0.0, std::min(previewDistance - kLength / 2, outline_->length() - kLength));
    const auto placeOf = [this](double distance) {
        return std::round(outline_->placeOfDistance(distance) * 100) / 100;
    };
    return {placeOf(from), placeOf(from + kLength)};
}

void Desk::selectNone() {
    document().select({});
    mark_.reset();
    object_.reset();
}

void Desk::chooseObject(model::ObjectId id) {
    selectNone();
    object_ = id;
}

const model::Grip& Desk::grip() {
    if (!grip_ || !document().inGesture()) grip_.emplace(document(), document().selection(), falloff);
    return *grip_;
}

}  // namespace hairpin::editor
