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

/// A disc on a ribbon, numbered so that it can be told without its colour.
inline void drawMedal(Canvas& canvas, gfx::Point centre, float radius, modes::Medal medal) {
    const gfx::Color color = medalLook(medal).color;
    for (const float side : {-1.0F, 1.0F}) {
        canvas.stroke(std::array{centre, centre + gfx::Point{0.6F * side, -1.6F} * radius}, 0.6F * radius,
                      medal == modes::Medal::None ? shaded(color, -0.3F)
                      : side < 0                  ? kHot
                                                  : kCool);
    }
    canvas.disc(centre, radius, shaded(color, -0.3F));
    canvas.disc(centre, 0.84F * radius, color);
    canvas.arc(centre, 0.66F * radius, 0.74F * radius, -2.2F, 0.6F, shaded(color, 0.6F));
    constexpr std::array<std::string_view, 4> kPlaces{"", "3", "2", "1"};
    canvas.text(kPlaces[static_cast<std::size_t>(medal)], centre + gfx::Point{-0.04F, 0.38F} * radius,
                {.size = 1.1F * radius, .color = shaded(color, -0.6F), .align = gfx::Align::Centre, .outlined = false});
}

}  // namespace hairpin::ui
