#include "game/ui/trophy.hpp"

#include "game/ui/label.hpp"

namespace hairpin::ui {
namespace {

/// The outline from the stem's foot to the rim, as radius and height, for a trophy of height 1.
constexpr std::array<gfx::Point, 14> kTrophyOutline{{{0.17F, 0.14F},
                                                     {0.15F, 0.18F},
                                                     {0.06F, 0.23F},
                                                     {0.04F, 0.32F},
                                                     {0.08F, 0.36F},
                                                     {0.045F, 0.4F},
                                                     {0.07F, 0.45F},
                                                     {0.16F, 0.51F},
                                                     {0.225F, 0.6F},
                                                     {0.265F, 0.72F},
                                                     {0.28F, 0.85F},
                                                     {0.285F, 0.95F},
                                                     {0.315F, 0.96F},
                                                     {0.315F, 1}}};
/// The light on polished metal, in even steps from its left edge to its right.
constexpr std::array kTrophyShine{-0.35F, 0.1F, 0.8F, 0.25F, 0.0F, -0.1F, -0.3F, -0.5F, -0.15F};

}  // namespace

modes::Medal medalForPlace(int place) {
    constexpr std::array kByPlace{modes::Medal::Gold, modes::Medal::Silver, modes::Medal::Bronze};
    return place >= 1 && place <= 3 ? kByPlace[place - 1] : modes::Medal::None;
}

void drawTrophy(Canvas& canvas, gfx::Point foot, float height, modes::Medal medal) {
    const bool won = medal != modes::Medal::None;
    const gfx::Color metal = won ? medalLook(medal).color : gfx::rgb(0x3d4366);
    const auto at = [&](float x, float y) { return foot + gfx::Point{x, -y} * height; };
    for (const float side : {-1.0F, 1.0F}) {
        canvas.stroke(std::array{at(0.26F * side, 0.87F), at(0.38F * side, 0.91F), at(0.45F * side, 0.85F),
                                 at(0.44F * side, 0.74F), at(0.35F * side, 0.64F), at(0.19F * side, 0.58F)},
                      0.05F * height, shaded(metal, -0.18F * side - 0.1F));
    }
    for (std::size_t strip = 0; strip + 1 < kTrophyShine.size(); ++strip) {
        const auto edge = [&](std::size_t line, std::size_t ring) {
            const float across = 2 * static_cast<float>(line) / (kTrophyShine.size() - 1) - 1;
            return canvas.toPixels(at(across * kTrophyOutline[ring].x, kTrophyOutline[ring].y));
        };
        const float polish = won ? 1 : 0.15F;
        for (std::size_t ring = 0; ring + 1 < kTrophyOutline.size(); ++ring) {
            const bool overhangs = kTrophyOutline[ring + 1].x > kTrophyOutline[ring].x + 0.02F;
            const gfx::Color base = shaded(metal, overhangs ? -0.1F : 0);
            canvas.list().quad(edge(strip, ring), edge(strip, ring + 1), edge(strip + 1, ring + 1),
                               edge(strip + 1, ring), shaded(base, polish * kTrophyShine[strip]),
                               shaded(base, polish * kTrophyShine[strip + 1]));
        }
    }
    const gfx::Point plinth = at(-0.22F, 0.14F);
    canvas.rect({plinth.x, plinth.y, 0.44F * height, 0.14F * height}, gfx::rgb(0x3a3358), gfx::rgb(0x1c1830));
    canvas.rect({foot.x - 0.11F * height, foot.y - 0.1F * height, 0.22F * height, 0.06F * height}, metal);
    if (!won) return;
    // One size of glyph, stretched, so that a trophy that grows does not fill the atlas.
    const float size = height < 100 ? 20 : 60;
    canvas.text(Label("{}", 4 - static_cast<int>(medal)), at(-0.01F, 0.66F),
                {.size = size,
                 .color = shaded(metal, -0.6F),
                 .align = gfx::Align::Centre,
                 .outlined = false,
                 .zoom = 0.32F * height / size});
}

void drawAssistedTag(Canvas& canvas, gfx::Point centre, float size) {
    const gfx::TextStyle style{.size = size, .color = kInk, .align = gfx::Align::Centre, .outlined = false};
    const float width = canvas.textWidth("ASSISTED", style) + 0.7F * size;
    canvas.slab({centre.x - width / 2, centre.y - 0.65F * size, width, 1.3F * size}, kCool);
    canvas.text("ASSISTED", centre + gfx::Point{0, 0.36F * size}, style);
}

}  // namespace hairpin::ui
