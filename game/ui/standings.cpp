#include "game/ui/standings.hpp"

#include "game/content/car_catalog.hpp"
#include "game/ui/label.hpp"

namespace hairpin::ui {
namespace {

Label resultLabel(const sim::Car& car, const sim::Car& leader, const sim::Race& race, bool ended) {
    if (!car.finished && ended) return Label("out");
    if (!car.finished) return race.laps > 1 ? Label("lap {}", car.lap + 1) : Label("racing");
    return &car == &leader ? clockLabel(car.finishTime()) : gapLabel(car.finishTime() - leader.finishTime());
}

}  // namespace

void drawStandingsRow(Canvas& canvas, gfx::Rect row, const modes::Entrant& entrant, int position,
                      std::string_view result) {
    const float size = 0.6F * row.height;
    const float baseline = row.top + 0.72F * row.height;
    const gfx::Color ink = entrant.player ? kInk : gfx::kWhite;
    const gfx::TextStyle style{.size = size, .color = ink, .outlined = false};
    const auto write = [&](std::string_view words, float share, gfx::TextStyle look) {
        canvas.text(words, {row.left + share * row.width, baseline}, look);
    };
    canvas.slab(row, entrant.player ? kAccent : faded(kInk, 0.8F));
    canvas.slab({row.left + 0.105F * row.width, row.top + 0.15F * row.height, 0.022F * row.width, 0.7F * row.height},
                gfx::rgb(entrant.paint));
    gfx::TextStyle right = style;
    right.align = gfx::Align::Right;
    write(Label("{}", position), 0.085F, right);
    write(result, 0.97F, right);
    write(entrant.name, 0.15F, {.size = size, .color = ink, .outlined = false, .maxWidth = 0.3F * row.width});
    write(content::carName(entrant.car), 0.47F,
          {.size = 0.78F * size,
           .color = entrant.player ? kInk : kMuted,
           .face = gfx::Face::Body,
           .outlined = false,
           .maxWidth = 0.26F * row.width});
}

void drawStandings(Canvas& canvas, gfx::Rect area, const modes::Contest& contest, int rows, bool ended) {
    const sim::Race& race = contest.race();
    std::array<int, sim::kMaxCars> order{};
    for (int car = 0; car < race.carCount; ++car) order[race.carSlots[car].position - 1] = car;

    const float pitch = area.height / static_cast<float>(rows);
    int rivalRows = rows - static_cast<int>(contest.players().size());
    gfx::Rect row{area.left, area.top, area.width, 0.9F * pitch};
    for (int place = 0; place < race.carCount; ++place) {
        const modes::Entrant& entrant = contest.config().grid[order[place]];
        if (!entrant.player && rivalRows-- <= 0) continue;
        drawStandingsRow(canvas, row, entrant, place + 1,
                         contest.tally().out[order[place]] ? Label("out")
                         : contest.tally().over
                             ? Label("{}", place == 0 && contest.tally().out.count() + 1 == contest.config().grid.size()
                                               ? "winner"
                                               : "still in")
                             : resultLabel(race.carSlots[order[place]], race.carSlots[order[0]], race, ended));
        row.top += pitch;
    }
}

}  // namespace hairpin::ui
