#include "game/themes/svg/values.hpp"

#include <charconv>

#include "road/svg/values.hpp"

namespace hairpin::themes::svg {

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
    if (text == "currentColor") return current;
    if (text == "white") return gfx::kWhite;
    if (text == "black") return gfx::kBlack;
    road::svg::Scanner(text).expected("a colour such as #f80, #ff8800 or currentColor");
}

}  // namespace hairpin::themes::svg
