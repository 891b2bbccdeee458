#pragma once

#include "game/themes/figure.hpp"
#include "game/themes/svg/source_tree.hpp"

namespace hairpin::themes::svg {

/// What an element inherits from the groups around it.
struct Style {
    Affine transform;  ///< into the plane
    ShapePlane plane;
    std::string_view fill = "black";
    std::string_view stroke = "none";
    gfx::Color color = gfx::kBlack;
    double strokeWidth = 1;
    double opacity = 1;
    double fillOpacity = 1;
    double strokeOpacity = 1;
    double shade = 0;
    bool evenOdd = false;
    double fontSize = 16;
    bool bodyFont = false;
    double anchor = 0;  ///< the share of a text's width that lies before its x
    Appearance appearance;
};

/// The style of an element within `outer`. Throws Malformed.
Style styleOf(Element element, const Style& outer, SourceTree& document);

}  // namespace hairpin::themes::svg
