#pragma once

#include "game/themes/figure.hpp"

namespace hairpin::themes {

inline constexpr int kRadialSectors = 24;

/// A part of a shape that can be coloured at its corners alone.
struct Band {
    std::vector<Contour> contours;
    Paint paint;
};

/// Cuts a shape at each of its paint's `stops`, and a radial one into that many sectors too.
std::vector<Band> bandsOf(const std::vector<Contour>& contours, const Paint& paint, int sectors);

}  // namespace hairpin::themes
