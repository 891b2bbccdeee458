#include "game/ui/rival_hud.hpp"

#include "game/ui/label.hpp"

namespace hairpin::ui {

double secondsBehind(const sim::Car& car, const sim::Car& leader) {
    // The follower will cover the gap at speeds between its own and the leader's.
    constexpr double kSlowestReckoned = 20;
    return std::max(0.0, leader.distance - car.distance) / std::max((car.speed + leader.speed) / 2, kSlowestReckoned);
}

void drawGaps(Canvas& canvas, gfx::Point corner, const modes::Contest& contest, const sim::Race& race, int car) {
    const sim::Car& own = race.carSlots[car];
    for (const int step : {-1, 1}) {
        const auto other = std::ranges::find(race.cars(), own.position + step, &sim::Car::position);
        if (other == race.cars().end() || other->finished) continue;
        const modes::Entrant& entrant = contest.config().grid[other - race.cars().begin()];
        const gfx::Color color = step < 0 ? kHot : kGood;
        const gfx::Point tip{corner.x + 7, corner.y + 15 + 6 * static_cast<float>(step)};
        const float base = tip.y - 11 * static_cast<float>(step);
        canvas.slab({-20, corner.y, 250, 30}, kPanel, faded(kPanel, 0));
        canvas.triangle(tip, {tip.x - 7, base}, {tip.x + 7, base}, color);
        canvas.text(Label("{:.1f}", step < 0 ? secondsBehind(own, *other) : secondsBehind(*other, own)),
                    {corner.x + 64, corner.y + 23}, {.size = 22, .align = gfx::Align::Right, .maxWidth = 46});
        canvas.text(entrant.name, {corner.x + 73, corner.y + 23}, {.size = 20, .color = kMuted, .maxWidth = 130});
        corner.y += 33;
    }
}

double threatOf(const sim::Car& other, const sim::Car& car, double behind) {
    constexpr double kSeenAlongside = 3;
    constexpr double kRightBehind = 12;
    constexpr double kWarningSeconds = 2;
    const double reach = kRightBehind + kWarningSeconds * std::max(0.0, other.speed - car.speed);
    return road::ramp(behind, kSeenAlongside, kSeenAlongside + 2) * road::ramp(behind, 2 * reach, reach) *
           road::ramp(other.speed - car.speed, -3.0, 0.0);
}

void drawChasers(Canvas& canvas, const modes::Contest& contest, const sim::Race& race, int car) {
    constexpr float kPixelsPerMetre = 52;
    const sim::Car& own = race.carSlots[car];
    for (int index = 0; index < race.carCount; ++index) {
        const sim::Car& other = race.carSlots[index];
        const auto threat = static_cast<float>(threatOf(other, own, contest.road().gap(other.distance, own.distance)));
        if (threat == 0) continue;
        const float across =
            std::clamp(kPixelsPerMetre * static_cast<float>(other.offset - own.offset), -240.0F, 240.0F);
        const gfx::Point foot{canvas.width() / 2 + across, canvas.height() - 14};
        const auto arrow = [&](float rim, gfx::Color color) {
            const float half = 12 + 14 * threat + 2 * rim;
            canvas.triangle(foot + gfx::Point{-half, rim}, foot + gfx::Point{half, rim},
                            foot + gfx::Point{0, rim - 1.1F * half}, faded(color, 2 * threat));
        };
        arrow(5, kInk);
        arrow(2.5F, gfx::kWhite);
        arrow(0, gfx::rgb(contest.config().grid[index].paint));
    }
}

}  // namespace hairpin::ui
