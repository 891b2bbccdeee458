#pragma once

#include <algorithm>

#include "game/draw/text_painter.hpp"

namespace hairpin::ui {

inline constexpr draw::Color kInk = draw::rgb(0x10132b);
inline constexpr draw::Color kPanel = faded(kInk, 0.62F);
inline constexpr draw::Color kAccent = draw::rgb(0xffd12e);
inline constexpr draw::Color kHot = draw::rgb(0xff3d5a);
inline constexpr draw::Color kCool = draw::rgb(0x35d6ff);
inline constexpr draw::Color kGood = draw::rgb(0x54f08b);
inline constexpr draw::Color kMuted = draw::rgb(0xc3cbe8);

/// Draws in layout units, in which its area is at least 960 by 720 whatever its size in pixels. Lay things out from
/// the edges and the middle, and they fit any window. Text goes over the shapes, when the canvas ends or is flushed.
class Canvas {
public:
    Canvas(draw::DrawList& list, draw::TextPainter& text, draw::Rect area, float magnify = 1);
    ~Canvas() { flush(); }
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    float width() const { return area_.width / scale_; }
    float height() const { return area_.height / scale_; }
    float scale() const { return scale_; }
    draw::Point toPixels(draw::Point point) const { return draw::Point{area_.left, area_.top} + point * scale_; }
    draw::Rect areaInPixels(draw::Rect area) const {
        const draw::Point corner = toPixels({area.left, area.top});
        return {corner.x, corner.y, area.width * scale_, area.height * scale_};
    }
    draw::Point fromPixels(draw::Point point) const {
        return (point - draw::Point{area_.left, area_.top}) * (1 / scale_);
    }
    draw::DrawList& list() { return list_; }

    /// Each returns the width, or for a paragraph the height.
    float text(std::string_view words, draw::Point baseline, draw::TextStyle style);
    float paragraph(std::string_view words, draw::Point baseline, draw::TextStyle style);
    float textWidth(std::string_view words, draw::TextStyle style);
    float paragraphHeight(std::string_view words, draw::TextStyle style);

    void rect(draw::Rect area, draw::Color top, draw::Color bottom);
    void rect(draw::Rect area, draw::Color color) { rect(area, color, color); }
    /// A panel that leans like the italic lettering, shaded from left to right.
    void slab(draw::Rect area, draw::Color left, draw::Color right);
    void slab(draw::Rect area, draw::Color color) { slab(area, color, color); }
    void triangle(draw::Point a, draw::Point b, draw::Point c, draw::Color color);
    void disc(draw::Point centre, float radius, draw::Color color);
    /// Part of a ring. Angles are radians clockwise from straight up.
    void arc(draw::Point centre, float inner, float outer, float from, float to, draw::Color color);
    /// A line through the points, with soft edges, so that it is smooth without antialiasing.
    void stroke(std::span<const draw::Point> points, float thickness, draw::Color color);

    /// Paints the text so far, so that later shapes can cover it.
    void flush() { text_.flush(list_); }

private:
    draw::TextStyle inPixels(draw::TextStyle style) const;

    draw::DrawList& list_;
    draw::TextPainter& text_;
    draw::Rect area_;
    float scale_;
};

/// One unit away, at an angle clockwise from straight up.
draw::Point bearing(float angle);

}  // namespace hairpin::ui
