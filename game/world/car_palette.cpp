#include "game/world/car_palette.hpp"

namespace hairpin::world {
namespace {

using gfx::Color;
using gfx::rgb;

constexpr Color kCarShade = rgb(0x4a4266);  // shadows lean to violet, which keeps them from looking dirty

int carBrightness(Color color) {
    return (3 * color.r + 6 * color.g + color.b) / 10;
}

CarFinish paintwork(Color paint, Color sky) {
    // Black is lifted and white held back, to leave room for shading either way.
    const int brightness = carBrightness(paint);
    const Color base = gfx::mix(paint, rgb(0x808498), brightness < 40 || brightness > 225 ? 0.2F : 0);
    const Color gleam =
        gfx::mix(gfx::mix(sky, gfx::kWhite, 0.7F), rgb(0xffe0b0), static_cast<float>(paint.r - paint.b) / 255);
    const auto screen = [](int own, int lamp) { return static_cast<std::uint8_t>(own + (255 - own) * lamp / 380); };
    return {
        {gfx::lit(base, kCarShade), base, {screen(base.r, gleam.r), screen(base.g, gleam.g), screen(base.b, gleam.b)}},
        1,
        1};
}

CarFinish matt(std::uint32_t hex) {
    return {{gfx::lit(rgb(hex), kCarShade), rgb(hex), gfx::shaded(rgb(hex), 0.5F)}, 0.8F, 0};
}

CarFinish lamp(std::uint32_t dim, std::uint32_t plain, std::uint32_t hot) {
    return {{rgb(dim), rgb(plain), rgb(hot)}, 0, 0};
}

CarFinish tailLamp(const CarLook& look) {
    if (look.braking) return lamp(0xff1810, 0xff5038, 0xfff0d0);
    return look.lampsOn ? lamp(0x900818, 0xf81828, 0xff8060) : lamp(0x500410, 0xc80c20, 0xff5040);
}

CarFinish finishOf(themes::CarMaterial material, const CarLook& look) {
    using enum themes::CarMaterial;
    switch (material) {
        case Paint: return paintwork(look.paint, look.sky);
        case Stripe: return paintwork(carBrightness(look.paint) > 150 ? rgb(0x181c2c) : rgb(0xf8f8f4), look.sky);
        case Trim: return {{rgb(0x0c0d14), rgb(0x30333f), gfx::mix(rgb(0x687080), look.sky, 0.2F)}, 0.8F, 0};
        case Black: return {{rgb(0x040408), rgb(0x0c0c12), rgb(0x34363f)}, 0.3F, 0};
        case Glass:
            return {{rgb(0x070a16), gfx::mix(rgb(0x101c34), look.sky, 0.2F), gfx::shaded(look.sky, 0.45F)}, 0.4F, 0.7F};
        case Chrome: return {{rgb(0x383c50), gfx::mix(rgb(0xc4c8d0), look.sky, 0.15F), gfx::kWhite}, 0.7F, 0};
        case Gold: return matt(0xe8b440);
        case White: return matt(0xf0f0ea);
        case Leather: return matt(0xa8622e);
        case Skin: return matt(0xe8a878);
        case Tail: return tailLamp(look);
        case Amber: return lamp(0x803000, 0xf08810, 0xffd060);
        case Head: return look.lampsOn ? lamp(0xffe8a0, 0xfffce8, 0xffffff) : lamp(0x607890, 0xd0e0ec, 0xffffff);
    }
    return {};
}

bool shinesByItself(themes::CarMaterial material, const CarLook& look) {
    return (material == themes::CarMaterial::Tail && (look.lampsOn || look.braking)) ||
           (material == themes::CarMaterial::Head && look.lampsOn);
}

}  // namespace

CarPalette::CarPalette(const CarLook& look) {
    for (std::size_t i = 0; i < finishes_.size(); ++i) {
        const auto material = static_cast<themes::CarMaterial>(i);
        const bool shines = shinesByItself(material, look);
        finishes_[i] = finishOf(material, look);
        for (Color& color : finishes_[i].ramp) {
            // Lamps carry further through haze than paint does.
            color = shines ? gfx::veiled(color, look.haze, look.hazeShare * look.hazeShare)
                           : gfx::veiled(gfx::lit(color, look.light), look.haze, look.hazeShare);
            color = gfx::faded(color, look.opacity);
        }
    }
}

}  // namespace hairpin::world
