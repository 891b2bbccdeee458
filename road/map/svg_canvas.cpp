#include "road/map/svg_canvas.hpp"

#include <fmt/format.h>

#include <array>

#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

constexpr std::size_t kLongestTitle = 200;

/// Valid UTF-8 without the characters that XML forbids, and with its markup escaped.
std::string xmlText(std::string_view bytes, std::size_t longest) {
    const std::string text = printable(bytes);
    std::string escaped;
    std::size_t count = 0;
    for (const char byte : text) {
        if (startsCharacter(byte) && ++count > longest) return escaped + "…";

        switch (byte) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            default: escaped += byte;
        }
    }
    return escaped;
}

std::string pointList(std::span<const Vec2> points) {
    std::string list;
    for (const Vec2 point : points) list += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return list;
}

}  // namespace

SvgCanvas::SvgCanvas(double width, double height, std::string_view title)
    : svg_(fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}" stroke-linejoin="round"
     font-family="Roboto, Helvetica, Arial, sans-serif">
<title>{2}</title>
)",
                       width, height, xmlText(title, kLongestTitle))) {}

void SvgCanvas::box(SvgBox area, std::string_view fill, double rounding) {
    svg_ += fmt::format(R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}" fill="{}"/>)"
                        "\n",
                        area.left, area.top, area.width, area.height, rounding, fill);
}

void SvgCanvas::circle(Vec2 centre, double radius, std::string_view fill, std::string_view outline) {
    svg_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}" fill="{}" stroke="{}" stroke-width="2"/>)"
                        "\n",
                        centre.x, centre.y, radius, fill, outline);
}

void SvgCanvas::line(std::span<const Vec2> points, std::string_view color, double width) {
    svg_ += fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="{}"/>)"
                        "\n",
                        pointList(points), color, width);
}

void SvgCanvas::line(Vec2 from, Vec2 to, std::string_view color, double width) {
    line(std::array{from, to}, color, width);
}

void SvgCanvas::polygon(std::span<const Vec2> points, std::string_view color, double opacity) {
    svg_ += fmt::format(R"(<polygon points="{0}" fill="{1}" stroke="{1}" stroke-width="0.8" opacity="{2}"/>)"
                        "\n",
                        pointList(points), color, opacity);
}

void SvgCanvas::text(Vec2 place, std::string_view words, SvgFont font, std::size_t longest) {
    constexpr double kMiddleToBaseline = 0.35;
    svg_ += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" font-size="{}" fill="{}" text-anchor="{}"{}>{}</text>)"
                        "\n",
                        place.x, place.y + kMiddleToBaseline * font.size, font.size, font.color, font.anchor,
                        font.bold ? R"( font-weight="bold")" : "", xmlText(words, longest));
}

}  // namespace hairpin::road
