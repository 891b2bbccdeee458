#pragma once

#include "game/art/figure.hpp"
#include "game/art/svg/document.hpp"

namespace hairpin::art::svg {

/// What an element inherits from the groups around it.
struct Style {
    Affine transform;  ///< into the plane
    ShapePlane plane;
    std::string_view fill = "black";
    std::string_view stroke = "none";
    draw::Color color = draw::kBlack;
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
Style styleOf(Element element, const Style& outer, Document& document);

}  // namespace hairpin::art::svg
