#pragma once

#include "game/modes/par_times.hpp"
#include "game/ui/canvas.hpp"

namespace hairpin::ui {

struct MedalLook {
    std::string_view name;
    gfx::Color color;
};

inline MedalLook medalLook(modes::Medal medal) {
    constexpr std::array<MedalLook, 4> kLooks{{{"NO MEDAL", gfx::rgb(0x59607f)},
                                               {"BRONZE", gfx::rgb(0xe8955a)},
                                               {"SILVER", gfx::rgb(0xd9e2f0)},
                                               {"GOLD", kAccent}}};
    return kLooks[static_cast<std::size_t>(medal)];
}

/// For beating the lap that a track carries. It is won apart from the others, since an author may be slower than gold.
inline constexpr MedalLook kAuthorLook{"AUTHOR", gfx::rgb(0xd68cff)};

/// A disc on a ribbon, with a sign by which it can be told without its colour. A blank one is grey throughout.
inline void drawMedal(Canvas& canvas, gfx::Point centre, float radius, gfx::Color color, std::string_view sign) {
    for (const float side : {-1.0F, 1.0F}) {
        canvas.stroke(std::array{centre, centre + gfx::Point{0.6F * side, -1.6F} * radius}, 0.6F * radius,
                      sign.empty() ? shaded(color, -0.3F)
                      : side < 0   ? kHot
                                   : kCool);
    }
    canvas.disc(centre, radius, shaded(color, -0.3F));
    canvas.disc(centre, 0.84F * radius, color);
    canvas.arc(centre, 0.66F * radius, 0.74F * radius, -2.2F, 0.6F, shaded(color, 0.6F));
    canvas.text(sign, centre + gfx::Point{-0.04F, 0.38F} * radius,
                {.size = 1.1F * radius, .color = shaded(color, -0.6F), .align = gfx::Align::Centre, .outlined = false});
}

inline void drawMedal(Canvas& canvas, gfx::Point centre, float radius, modes::Medal medal) {
    constexpr std::array<std::string_view, 4> kPlaces{"", "3", "2", "1"};
    drawMedal(canvas, centre, radius, medalLook(medal).color, kPlaces[static_cast<std::size_t>(medal)]);
}

}  // namespace hairpin::ui
