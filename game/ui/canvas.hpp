#pragma once

#include "game/gfx/text_painter.hpp"

namespace hairpin::ui {

inline constexpr gfx::Color kInk = gfx::rgb(0x10132b);
inline constexpr gfx::Color kPanel = faded(kInk, 0.62F);
inline constexpr gfx::Color kAccent = gfx::rgb(0xffd12e);
inline constexpr gfx::Color kHot = gfx::rgb(0xff3d5a);
inline constexpr gfx::Color kCool = gfx::rgb(0x35d6ff);
inline constexpr gfx::Color kGood = gfx::rgb(0x54f08b);
inline constexpr gfx::Color kMuted = gfx::rgb(0xc3cbe8);

/// Draws in layout units, in which its area is at least 960 by 720 whatever its size in pixels. Lay things out from
/// the edges and the middle, and they fit any window. Text goes over the shapes, when the canvas ends or is flushed.
class Canvas {
public:
    Canvas(gfx::DrawList& list, gfx::TextPainter& text, gfx::Rect area, float magnify = 1);
    ~Canvas() { flush(); }
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    float width() const { return area_.width / scale_; }
    float height() const { return area_.height / scale_; }
    float scale() const { return scale_; }
    gfx::Point toPixels(gfx::Point point) const { return gfx::Point{area_.left, area_.top} + point * scale_; }
    gfx::Rect areaInPixels(gfx::Rect area) const {
        const gfx::Point corner = toPixels({area.left, area.top});
        return {corner.x, corner.y, area.width * scale_, area.height * scale_};
    }
    gfx::Point fromPixels(gfx::Point point) const { return (point - gfx::Point{area_.left, area_.top}) * (1 / scale_); }
    gfx::DrawList& list() { return list_; }

    /// Each returns the width, or for a paragraph the height.
    float text(std::string_view words, gfx::Point baseline, gfx::TextStyle style);
    float paragraph(std::string_view words, gfx::Point baseline, gfx::TextStyle style);
    float textWidth(std::string_view words, gfx::TextStyle style);
    float paragraphHeight(std::string_view words, gfx::TextStyle style);

    void rect(gfx::Rect area, gfx::Color top, gfx::Color bottom);
    void rect(gfx::Rect area, gfx::Color color) { rect(area, color, color); }
    /// A panel that leans like the italic lettering, shaded from left to right.
    void slab(gfx::Rect area, gfx::Color left, gfx::Color right);
    void slab(gfx::Rect area, gfx::Color color) { slab(area, color, color); }
    void triangle(gfx::Point a, gfx::Point b, gfx::Point c, gfx::Color color);
    void disc(gfx::Point centre, float radius, gfx::Color color);
    /// Part of a ring. Angles are radians clockwise from straight up.
    void arc(gfx::Point centre, float inner, float outer, float from, float to, gfx::Color color);
    /// A line through the points, with soft edges, so that it is smooth without antialiasing.
    void stroke(std::span<const gfx::Point> points, float thickness, gfx::Color color);

    /// Paints the text so far, so that later shapes can cover it.
    void flush() { text_.flush(list_); }

private:
    gfx::TextStyle inPixels(gfx::TextStyle style) const;

    gfx::DrawList& list_;
    gfx::TextPainter& text_;
    gfx::Rect area_;
    float scale_;
};

/// One unit away, at an angle clockwise from straight up.
gfx::Point bearing(float angle);

}  // namespace hairpin::ui
