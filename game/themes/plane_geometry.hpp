#pragma once

#include <span>
#include <vector>

#include "road/math/affine.hpp"

namespace hairpin::themes {

using road::Affine;
using road::Vec2;

/// The corners of a polygon, without a repeat of the first.
using Contour = std::vector<Vec2>;

struct Box {
    Vec2 low;
    Vec2 high;
};

/// The sign tells which way round it runs.
double signedArea(const Contour& contour);
Vec2 meanOf(const Contour& contour);
Box boundsOf(const Contour& contour);
bool isConvex(const Contour& contour);
/// By the even-odd rule.
bool encloses(std::span<const Contour> contours, Vec2 point);
/// How many pairs of edges cross.
std::size_t countCrossings(std::span<const Contour> contours);

}  // namespace hairpin::themes
