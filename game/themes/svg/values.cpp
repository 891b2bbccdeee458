#include "game/themes/svg/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "game/themes/svg/color_names.hpp"
#include "road/svg/values.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

using road::svg::Scanner;
using Channels = std::array<double, 3>;  ///< red, green and blue, from 0 to 1

std::uint8_t byteOf(double share) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(share, 0.0, 1.0) * 255));
}

/// A percentage, or a number out of `whole`.
double shareFrom(Scanner& in, double whole) {
    const double number = in.number();
    return number / (in.take("%") ? 100 : whole);
}

/// The formula is that of CSS Color 4.
Channels readHsl(Scanner& in) {
    const double hue = std::fmod(in.number(), 360) + 360;
    in.take("deg");
    const double saturation = std::clamp(shareFrom(in, 100), 0.0, 1.0);
    const double lightness = std::clamp(shareFrom(in, 100), 0.0, 1.0);
    const auto channel = [&](double start) {
        const double twelfths = std::fmod(start + hue / 30, 12);
        return lightness - saturation * std::min(lightness, 1 - lightness) *
                               std::clamp(std::min(twelfths - 3, 9 - twelfths), -1.0, 1.0);
    };
    return {channel(0), channel(8), channel(4)};
}

/// Figma writes these for wide-gamut documents. Display P3 has sRGB's transfer curve, and other primaries.
Channels readDisplayP3(Scanner& in) {
    const auto linear = [&] {
        const double value = shareFrom(in, 1);
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    const auto encoded = [](double light) {
        return light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
    };
    const auto [r, g, b] = Channels{linear(), linear(), linear()};
    return {encoded(1.22494 * r - 0.22494 * g), encoded(-0.04206 * r + 1.04206 * g),
            encoded(-0.01964 * r - 0.07864 * g + 1.09827 * b)};
}

std::optional<gfx::Color> functionColor(std::string_view text) {
    Scanner in(text);
    Channels channels{};
    if (in.take("rgb(") || in.take("rgba(")) {
        channels = {shareFrom(in, 255), shareFrom(in, 255), shareFrom(in, 255)};
    } else if (in.take("hsl(") || in.take("hsla(")) {
        channels = readHsl(in);
    } else if (in.take("color(display-p3")) {
        channels = readDisplayP3(in);
    } else {
        return std::nullopt;
    }
    const double alpha = in.take("/") || in.atNumber() ? shareFrom(in, 1) : 1;
    if (!in.take(")")) in.expected("')'");
    return gfx::Color{byteOf(channels[0]), byteOf(channels[1]), byteOf(channels[2]), byteOf(alpha)};
}

/// `#rgba` or `#rrggbbaa`.
std::optional<gfx::Color> translucentHexColor(std::string_view text) {
    if (text.size() != 5 && text.size() != 9) return std::nullopt;
    const std::size_t digits = text.size() / 4;
    const std::string alpha(text.substr(text.size() - digits));
    const std::optional<gfx::Color> grey = hexColor("#" + alpha + alpha + alpha);
    std::optional<gfx::Color> color = hexColor(text.substr(0, text.size() - digits));
    if (!grey || !color) return std::nullopt;
    color->a = grey->r;
    return color;
}

}  // namespace

std::optional<gfx::Color> hexColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 4 && text.size() != 7)) return std::nullopt;
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, value, 16).ptr != end) return std::nullopt;
    if (text.size() == 4) value = ((value & 0xf00U) << 8U | (value & 0xf0U) << 4U | (value & 0xfU)) * 0x11;
    return gfx::rgb(value);
}

gfx::Color parseColor(std::string_view text, gfx::Color current) {
    if (const std::optional<gfx::Color> color = hexColor(text)) return *color;
    // Editors give a plain colour beside a variable or a colour of a printer's profile.
    if (const std::size_t comma = text.find(','); text.starts_with("var(") && comma < text.size() && text.back() == ')')
        text = text.substr(comma + 1, text.size() - comma - 2);
    const std::string word = road::lowerCase(road::trimmed(text.substr(0, text.find("icc-color("))));
    if (word == "currentcolor") return current;
    if (word == "transparent") return {0, 0, 0, 0};
    for (const auto read : {hexColor, translucentHexColor, functionColor}) {
        if (const std::optional<gfx::Color> color = read(word)) return *color;
    }
    const auto named = std::ranges::lower_bound(kNamedColors, word, {}, &NamedColor::name);
    if (named != kNamedColors.end() && named->name == word) return gfx::rgb(named->hex);
    Scanner(text).expected("a colour such as #ff8800, rgb(255, 136, 0) or orange");
}

}  // namespace hairpin::themes::svg
