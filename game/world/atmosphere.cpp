#include "game/world/atmosphere.hpp"

#include "road/math/scalar.hpp"

namespace hairpin::world {
namespace {

struct Air {
    float halfDepth;
    float mostHaze;
    float overcast;
    gfx::Color cloud;
};

/// In the order of road::Weather.
constexpr std::array<Air, 4> kAir{{{330, 0.72F, 0, gfx::kWhite},
                                   {190, 0.86F, 0.5F, gfx::rgb(0x8793a6)},
                                   {210, 0.84F, 0.38F, gfx::rgb(0xdbe4f2)},
                                   {95, 1, 0.8F, gfx::rgb(0xd4dae0)}}};

const Air& airOf(const themes::Theme& theme) {
    return kAir[static_cast<std::size_t>(theme.weather)];
}

}  // namespace

Atmosphere::Atmosphere(const themes::Theme& theme)
    : time(theme.time),
      weather(theme.weather),
      sky(theme.sky),
      palette(theme.palette),
      overcast(airOf(theme).overcast),
      dark(theme.time == road::TimeOfDay::Night),
      halfDepth_(airOf(theme).halfDepth),
      mostHaze_(airOf(theme).mostHaze) {
    // Lit twice over at night, or the clouds would glow.
    const gfx::Color cloud = lit(lit(airOf(theme).cloud, sky.light), dark ? sky.light : gfx::kWhite);
    sky.haze = mix(sky.haze, cloud, overcast);
    for (gfx::Color& band : sky.gradient) band = mix(band, sky.haze, overcast * 1.1F);
    if (overcast > 0) sky.sun = faded(sky.sun, 0.5F - overcast / 2);
    sky.stars = sky.stars && overcast == 0;

    themes::Palette& p = palette;
    if (theme.weather == road::Weather::Rain) p.road = shaded(p.road, -0.22F);
    for (gfx::Color* color : {&p.ground, &p.verge, &p.road, &p.dirt, &p.ice, &p.water, &p.shore, &p.cliff, &p.cliffTop,
                              &p.barrier, &p.dust}) {
        *color = lit(*color, sky.light);
    }
    // Road paint is reflective.
    for (gfx::Color* color : {&p.line, &p.kerb, &p.kerbStripe}) *color = mix(lit(*color, sky.light), *color, 0.45F);
}

Atmosphere Atmosphere::blended(const Atmosphere& other, float share) const {
    using themes::Palette;
    Atmosphere air = share < 0.5F ? *this : other;
    for (const auto color :
         {&Palette::ground, &Palette::verge, &Palette::road, &Palette::line, &Palette::kerb, &Palette::kerbStripe,
          &Palette::water, &Palette::shore, &Palette::cliff, &Palette::cliffTop, &Palette::barrier, &Palette::dust}) {
        air.palette.*color = mix(palette.*color, other.palette.*color, share);
    }
    for (const auto color : {&themes::Sky::haze, &themes::Sky::light, &themes::Sky::sun})
        air.sky.*color = mix(sky.*color, other.sky.*color, share);
    for (std::size_t band = 0; band < sky.gradient.size(); ++band)
        air.sky.gradient[band] = mix(sky.gradient[band], other.sky.gradient[band], share);
    for (const auto size : {&themes::Sky::sunRadius, &themes::Sky::sunHeight})
        air.sky.*size = road::mix(sky.*size, other.sky.*size, share);
    for (const auto amount : {&Atmosphere::overcast, &Atmosphere::halfDepth_, &Atmosphere::mostHaze_}) {
        air.*amount = road::mix(this->*amount, other.*amount, share);
    }
    return air;
}

}  // namespace hairpin::world
