#include "game/ui/route_map.hpp"

#include "game/ui/page.hpp"

namespace hairpin::ui {
namespace {

gfx::Point placeOfStage(const content::Course& tour, int index, gfx::Rect box) {
    const int depth = tour.stages[index].depth;
    int deepest = 1;
    int inRow = 0;
    int before = 0;
    for (int i = 0; i < static_cast<int>(tour.stages.size()); ++i) {
        deepest = std::max(deepest, tour.stages[i].depth);
        if (tour.stages[i].depth != depth) continue;
        ++inRow;
        before += i < index ? 1 : 0;
    }
    const float up = static_cast<float>(depth) / static_cast<float>(deepest);
    const float across = inRow > 1 ? static_cast<float>(before) / static_cast<float>(inRow - 1) - 0.5F : 0;
    return {box.centre().x + across * up * box.width, box.bottom() - up * box.height};
}

}  // namespace

void drawRouteMap(Canvas& canvas, gfx::Rect box, const content::Course& tour, const content::CourseRoute& route,
                  float progress) {
    const float size = std::min(box.height / 130, 1.6F);
    const auto at = [&](int stage) { return placeOfStage(tour, stage, box); };
    const auto count = static_cast<int>(tour.stages.size());
    for (const auto& [thickness, color] : {std::pair(8.0F, faded(kInk, 0.8F)), std::pair(3.0F, kMuted)}) {
        for (int stage = 0; stage < count; ++stage) {
            if (tour.stages[stage].last()) continue;
            for (const int next : {tour.stages[stage].left, tour.stages[stage].right}) {
                canvas.stroke(std::array{at(stage), at(next)}, thickness * size, color);
            }
        }
    }
    const std::size_t reached = std::min(static_cast<std::size_t>(std::max(progress, 0.0F)), route.stages.size() - 1);
    gfx::Point here = at(route.stages[reached]);
    if (reached + 1 < route.stages.size()) {
        here = here + (at(route.stages[reached + 1]) - here) * (progress - static_cast<float>(reached));
    }
    for (std::size_t i = 0; i <= reached; ++i) {
        canvas.stroke(std::array{at(route.stages[i]), i < reached ? at(route.stages[i + 1]) : here}, 7 * size, kAccent);
    }
    for (int stage = 0; stage < count; ++stage) {
        const auto passed = route.stages.begin() + static_cast<std::ptrdiff_t>(reached) + 1;
        canvas.disc(at(stage), 9 * size, kInk);
        canvas.disc(at(stage), 6 * size,
                    std::find(route.stages.begin(), passed, stage) != passed ? kAccent : gfx::kWhite);
    }
    canvas.disc(here, 11 * size, gfx::kWhite);
    canvas.disc(here, 8 * size, kHot);
}

void drawNamedRouteMap(Canvas& canvas, gfx::Rect area, const content::Course& tour, const content::CourseRoute& route,
                       float progress) {
    float widestRow = 2;
    for (const content::CourseStage& stage : tour.stages) {
        const auto inRow = std::count_if(tour.stages.begin(), tour.stages.end(),
                                         [&](const content::CourseStage& each) { return each.depth == stage.depth; });
        widestRow = std::max(widestRow, static_cast<float>(inRow));
    }
    const float column = area.width / widestRow;
    const gfx::Rect box{area.left + column / 2, area.top + 22, area.width - column, area.height - 66};
    drawRouteMap(canvas, box, tour, route, progress);
    const gfx::TextStyle style{.size = std::clamp(column / 8.5F, 11.0F, 18.0F),
                               .align = gfx::Align::Centre,
                               .outlined = false,
                               .maxWidth = column - 10};
    for (int stage = 0; stage < static_cast<int>(tour.stages.size()); ++stage) {
        const std::string& name = tour.stages[stage].level->track.name;
        const gfx::Point top = placeOfStage(tour, stage, box) + gfx::Point{0, 19};
        const float width = std::min(canvas.textWidth(name, style), style.maxWidth) + 18;
        canvas.slab({top.x - width / 2, top.y, width, 24}, kInk);
        canvas.text(name, {top.x, top.y + 12 + 0.36F * style.size}, style);
    }
}

void drawForkChoice(Canvas& canvas, const content::Course& tour, const content::CourseRoute& route, double distance,
                    double offset) {
    const road::Fork* fork = route.level->road.forkAt(distance);
    if (fork == nullptr || distance >= fork->nose) return;

    const content::CourseStage& stage = tour.stages[route.stages[route.level->road.stageAt(distance)]];
    for (const float side : {-1.0F, 1.0F}) {
        const bool taken = (offset < 0) == (side < 0);
        const float middle = canvas.width() / 2 + side * 190;
        canvas.slab({middle - 171, 145, 342, 62}, taken ? kInk : gfx::kWhite);
        canvas.slab({middle - 165, 150, 330, 52}, taken ? kAccent : kInk);
        drawArrow(canvas, {middle + side * 138, 176}, {side * 12, 0}, taken ? kInk : gfx::kWhite);
        canvas.text(tour.stages[side < 0 ? stage.left : stage.right].level->track.name, {middle - side * 12, 186},
                    {.size = 28,
                     .color = taken ? kInk : gfx::kWhite,
                     .align = gfx::Align::Centre,
                     .outlined = false,
                     .maxWidth = 260});
    }
}

}  // namespace hairpin::ui
