#include "game/ui/name_tags.hpp"

namespace hairpin::ui {

void drawNameTags(Canvas& canvas, const modes::Contest& contest, int ownCar, const world::WorldPainter& painter,
                  std::span<const world::Vehicle> vehicles) {
    constexpr double kFarthestTag = 110;
    if (painter.view().camera().facing < 0) return;
    const sim::Race& race = contest.race();
    const road::RoadView& view = painter.view();
    for (int car = 0; car < race.carCount; ++car) {
        const modes::Entrant& entrant = contest.config().grid[car];
        const bool nextToPass = race.carSlots[car].position + 1 == race.carSlots[ownCar].position && race.started();
        const world::Vehicle& vehicle = vehicles[car];
        const double ahead = contest.road().gap(view.camera().origin, vehicle.distance);
        if (car == ownCar || !(entrant.player || nextToPass) || ahead < 2 || ahead > kFarthestTag) continue;
        const auto roof = painter.onScreen(view.camera().origin + ahead, vehicle.offset, vehicle.model->height + 0.2);
        if (!roof) continue;

        const auto opacity =
            static_cast<float>(road::ramp(ahead, kFarthestTag, 0.7 * kFarthestTag) * road::ramp(ahead, 2.0, 7.0));
        const gfx::Point tip = canvas.fromPixels(*roof);
        const gfx::Color color = faded(entrant.player ? kCool : gfx::kWhite, opacity);
        canvas.triangle(tip, tip + gfx::Point{-6, -8}, tip + gfx::Point{6, -8}, color);
        canvas.text(entrant.name, tip - gfx::Point{0, 13},
                    {.size = 18, .color = color, .align = gfx::Align::Centre, .maxWidth = 180});
    }
}

}  // namespace hairpin::ui
