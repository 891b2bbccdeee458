#include "game/render/atmosphere.hpp"

namespace hairpin::render {
namespace {

struct Air {
    float halfDepth;
    float mostHaze;
    float overcast;
    draw::Color cloud;
};

/// In the order of road::Weather.
constexpr std::array<Air, 4> kAir{{{330, 0.72F, 0, draw::kWhite},
                                   {190, 0.86F, 0.5F, draw::rgb(0x8793a6)},
                                   {210, 0.84F, 0.38F, draw::rgb(0xdbe4f2)},
                                   {95, 1, 0.8F, draw::rgb(0xd4dae0)}}};

const Air& airOf(const art::Theme& theme) {
    return kAir[static_cast<std::size_t>(theme.weather)];
}

}  // namespace

Atmosphere::Atmosphere(const art::Theme& theme)
    : sky(theme.sky),
      palette(theme.palette),
      overcast(airOf(theme).overcast),
      dark(theme.time == road::TimeOfDay::Night),
      halfDepth_(airOf(theme).halfDepth),
      mostHaze_(airOf(theme).mostHaze) {
    // Lit twice over at night, or the clouds would glow.
    const draw::Color cloud = lit(lit(airOf(theme).cloud, sky.light), dark ? sky.light : draw::kWhite);
    sky.haze = mix(sky.haze, cloud, overcast);
    for (draw::Color& band : sky.gradient) band = mix(band, sky.haze, overcast * 1.1F);
    if (overcast > 0) sky.sun = faded(sky.sun, 0.5F - overcast / 2);
    sky.stars = sky.stars && overcast == 0;

    art::Palette& p = palette;
    if (theme.weather == road::Weather::Rain) p.road = shaded(p.road, -0.22F);
    for (draw::Color* color : {&p.ground, &p.verge, &p.road, &p.dirt, &p.ice, &p.water, &p.shore, &p.cliff, &p.cliffTop,
                               &p.barrier, &p.dust}) {
        *color = lit(*color, sky.light);
    }
    // Road paint is reflective.
    for (draw::Color* color : {&p.line, &p.kerb, &p.kerbStripe}) *color = mix(lit(*color, sky.light), *color, 0.45F);
}

}  // namespace hairpin::render
