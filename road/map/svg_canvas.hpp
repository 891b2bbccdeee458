#pragma once

#include <span>
#include <string>
#include <string_view>

#include "road/math/vec2.hpp"

namespace hairpin::road {

/// The map's colours.
namespace ink {
inline constexpr std::string_view kPaper = "#10162a";
inline constexpr std::string_view kPanel = "#182140";
inline constexpr std::string_view kGrid = "#243058";
inline constexpr std::string_view kText = "#f4f6fb";
inline constexpr std::string_view kQuiet = "#93a1c8";
inline constexpr std::string_view kAccent = "#ffc83d";
inline constexpr std::string_view kWarning = "#ff5468";
inline constexpr std::string_view kHeight = "#4fd6a0";
inline constexpr std::string_view kCurve = "#5db4ff";
}  // namespace ink

struct SvgBox {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    double right() const { return left + width; }
    double bottom() const { return top + height; }
};

struct SvgFont {
    double size = 12;
    std::string_view color = ink::kQuiet;
    std::string_view anchor = "start";
    bool bold = false;
};

/// Writes an SVG document. Places are in pixels, with y downwards.
class SvgCanvas {
public:
    SvgCanvas(double width, double height, std::string_view title);

    void box(SvgBox area, std::string_view fill, double rounding = 0);
    void circle(Vec2 centre, double radius, std::string_view fill, std::string_view outline = "none");
    void line(std::span<const Vec2> points, std::string_view color, double width);
    void line(Vec2 from, Vec2 to, std::string_view color, double width);
    /// Outlined in its own colour, so that even the thinnest shows.
    void polygon(std::span<const Vec2> points, std::string_view color, double opacity = 1);
    /// `words` may be any bytes, and are cut short after `longest` characters. The place is at half their height.
    void text(Vec2 place, std::string_view words, SvgFont font = {}, std::size_t longest = 200);

    std::string finish() const { return svg_ + "</svg>\n"; }

private:
    std::string svg_;
};

}  // namespace hairpin::road
