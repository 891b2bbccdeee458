#include "game/input/rumble.hpp"

#include <algorithm>
#include <cmath>

namespace hairpin::input {
namespace {

constexpr double kFadeSeconds = 0.09;
/// A motor that is driven more weakly only whines.
constexpr float kFaintest = 0.04F;
/// Metres a second at which the ground and a knock are felt in full.
constexpr double kRoughSpeed = 40;
constexpr double kHardKnock = 14;

}  // namespace

Rumble rumbleOf(const sim::Race& race, int car) {
    const sim::Car& driven = race.carSlots[car];
    if (driven.finished) return {};
    const double ground = driven.airborne() ? 0 : std::min(driven.speed / kRoughSpeed, 1.0);
    double heavy =
        std::max({0.35 * driven.offRoad * ground, driven.scrapeSide != 0 ? 0.45 * ground : 0, 0.7 * driven.spinLeft()});
    double light = std::max(0.2 * std::abs(driven.slide) * ground, driven.boostTicks > 0 ? 0.3 : 0);
    for (const sim::Event& event : race.events()) {
        using enum sim::EventKind;
        if (event.car != car) continue;
        if (event.kind == Crash) heavy = light = 1;
        if (event.kind == Bump) heavy = std::max(heavy, std::min(0.3 + event.value / kHardKnock, 1.0));
        if (event.kind == Landing) heavy = std::max(heavy, std::min(0.3 + event.value, 1.0));
        if (event.kind == SlideGrade || event.kind == Kick || event.kind == Launch || event.kind == Boost)
            light = std::max(light, 0.75);
    }
    return {static_cast<float>(heavy), static_cast<float>(light)};
}

void Rumbles::shake(int pad, Rumble rumble) {
    Rumble& now = pads_.at(pad);
    now = {std::max(now.heavy, rumble.heavy), std::max(now.light, rumble.light)};
}

void Rumbles::update(double seconds) {
    const auto left = static_cast<float>(std::exp(-seconds / kFadeSeconds));
    for (Rumble& pad : pads_) {
        for (float* motor : {&pad.heavy, &pad.light}) *motor = *motor * left < kFaintest ? 0 : *motor * left;
    }
}

}  // namespace hairpin::input
