#pragma once

#include <utility>

#include "game/themes/svg/outlines.hpp"

namespace hairpin::themes::svg {

/// Fills and strokes outlines, and keeps the points of one file within its limit.
class Canvas {
public:
    explicit Canvas(SourceTree& document) : document_(document) {}

    /// Throws Malformed.
    void draw(const std::vector<Subpath>& subpaths, const Style& style, bool lettering);
    /// Those drawn since the last call of takeShapes.
    const std::vector<Shape>& shapes() const { return shapes_; }
    std::vector<Shape> takeShapes() { return std::exchange(shapes_, {}); }
    /// For drawing the same file again.
    void restart() { points_ = 0; }

private:
    void addShape(Shape shape, std::optional<Paint> paint, const Style& style);
    void countPoints(std::size_t more);

    SourceTree& document_;
    std::vector<Shape> shapes_;
    std::size_t points_ = 0;
};

}  // namespace hairpin::themes::svg
