#include "game/editor/desk.hpp"

#include <utility>

#include "game/themes/theme_checker.hpp"

namespace hairpin::editor {
namespace {

/// Driving a longer road after every edit would be felt, so that waits until the speeds are looked at.
constexpr double kLongestPacedAtOnce = 30'000;

}  // namespace

Desk::Desk(screens::App& owner) : app(owner), workspace(themes::themeChecker()) {}

model::Document& Desk::editing() {
    if (ImGui::IsAnyItemActive()) document().beginGesture();
    return document();
}

void Desk::refresh() {
    if (std::exchange(revision_, document().revision()) != document().revision()) {
        outline_ = model::Outline::of(track());
        if (showMotion) motion.follow(track());
    }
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

double Desk::previewPlace() const {
    return outline_ ? std::round(outline_->placeOfDistance(previewDistance) * 100) / 100 : 0;
}

}  // namespace hairpin::editor
