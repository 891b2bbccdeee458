#pragma once

#include "game/themes/plane_geometry.hpp"

namespace hairpin::themes {

/// A corner may go if either of these holds.
struct Slack {
    double distance = 0;  ///< the outline moves by less than this,
    double area = 0;      ///< or a notch or spike smaller than this is lost
};

/// Removes the corners that matter least, by Visvalingam's method. A corner that holds up much of the contour's area
/// stays, so that thin trunks and poles keep their width.
Contour simplified(const Contour& contour, Slack slack);

}  // namespace hairpin::themes
