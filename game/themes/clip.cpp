#include "game/themes/clip.hpp"

namespace hairpin::themes {

/// Sutherland and Hodgman's method. Parts that it separates stay joined by edges of no width along the cut.
std::vector<Contour> clippedToSide(std::span<const Contour> contours, Vec2 normal, double least) {
    std::vector<Contour> parts;
    for (const Contour& contour : contours) {
        Contour part;
        bool reachesIn = false;
        Vec2 from = contour.back();
        for (const Vec2 to : contour) {
            const double before = dot(normal, from) - least;
            const double after = dot(normal, to) - least;
            if (before * after < 0) part.push_back(lerp(from, to, before / (before - after)));
            if (after >= 0) part.push_back(to);
            reachesIn = reachesIn || after > 0;
            from = to;
        }
        if (reachesIn && part.size() > 2) parts.push_back(std::move(part));
    }
    return parts;
}

std::vector<Contour> clippedTo(std::vector<Contour> contours, const Contour& window) {
    const double way = signedArea(window) < 0 ? -1 : 1;
    Vec2 from = window.back();
    for (const Vec2 to : window) {
        const Vec2 inwards = Vec2{from.y - to.y, to.x - from.x} * way;
        if (length(inwards) > 0) contours = clippedToSide(contours, inwards, dot(inwards, from));
        from = to;
    }
    return contours;
}

}  // namespace hairpin::themes
