#include "game/screens/career/event_card.hpp"

#include <fmt/format.h>
#include "game/screens/menus/preview.hpp"
#include "game/ui/page.hpp"
#include "game/ui/star.hpp"

namespace hairpin::screens {
namespace {

std::string factsOf(const career::Event& event) {
    const content::Level& level = *event.level;
    std::string facts = level.track.name + (level.reversed ? ", reversed" : "") + (level.mirrored ? ", mirrored" : "");
    if (level.road.closed) facts += fmt::format("  ·  {} lap{}", event.laps, event.laps == 1 ? "" : "s");
    if (event.rivals > 1) facts += fmt::format("  ·  {} rivals", event.rivals);
    return facts;
}

std::string whyShut(const career::Career& career, const career::Event& event, const career::Progress& progress) {
    const int forChapter = progress.lacking(career, career.chapters[event.chapter]);
    const int lacking = forChapter > 0 ? forChapter : event.stars - progress.starsIn(career, event.chapter);
    return fmt::format("Win {} more star{} {}.", lacking, lacking == 1 ? "" : "s",
                       forChapter > 0 ? "to open this chapter" : "in this chapter to open it");
}

}  // namespace

void drawEventCard(ui::Canvas& canvas, gfx::Rect card, const career::Career& career, const career::Event& event,
                   const career::Progress& progress, ui::Minimap& map) {
    constexpr float kMapWidth = 150;
    const bool open = progress.isOpen(career, event);
    canvas.rect(card, faded(ui::kInk, 0.7F));
    ui::drawPanel(canvas, card, open ? ui::kAccent : ui::kMuted);
    map.draw(canvas, {card.left + 22, card.top + 24, kMapWidth - 24, card.height - 46}, 4);
    const float left = card.left + kMapWidth + 22;
    const float goals = card.right() - std::clamp(0.36F * card.width, 320.0F, 400.0F);
    const float room = goals - left - 20;
    canvas.text(titled(event.traits().name), {left, card.top + 32},
                {.size = 21, .color = ui::kAccent, .outlined = false});
    canvas.text(event.name, {left, card.top + 68}, {.size = 36, .outlined = false, .maxWidth = room});
    canvas.text(factsOf(event), {left, card.top + 94},
                {.size = 18, .color = ui::kCool, .face = gfx::Face::Body, .outlined = false, .maxWidth = room});
    canvas.paragraph(open ? std::string(event.traits().help) : whyShut(career, event, progress), {left, card.top + 121},
                     {.size = 17,
                      .color = open ? ui::kMuted : ui::kHot,
                      .face = gfx::Face::Body,
                      .outlined = false,
                      .maxWidth = room});
    for (std::size_t goal = 0; goal < event.goals.size(); ++goal) {
        const gfx::Point at{goals + 18, card.top + 38 + 44 * static_cast<float>(goal)};
        const bool won = progress.of(event)[goal];
        ui::drawStar(canvas, at, 14, won);
        canvas.text(describe(event.goals[goal], event.traits(), event.par), at + gfx::Point{28, 7},
                    {.size = 21,
                     .color = won ? ui::kAccent : gfx::kWhite,
                     .face = gfx::Face::Body,
                     .outlined = false,
                     .maxWidth = card.right() - goals - 60});
    }
}

}  // namespace hairpin::screens
