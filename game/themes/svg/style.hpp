#pragma once

#include "game/themes/figure.hpp"
#include "game/themes/svg/source_tree.hpp"
#include "game/themes/svg/stroke.hpp"

namespace hairpin::themes::svg {

/// What an element inherits from the groups around it.
struct Style {
    Affine transform;  ///< into the plane
    ShapePlane plane;
    std::string_view fill = "black";
    std::string_view stroke = "none";
    gfx::Color color = gfx::kBlack;
    Pen pen;
    bool strokeFirst = false;
    bool visible = true;
    double opacity = 1;
    double fillOpacity = 1;
    double strokeOpacity = 1;
    double shade = 0;
    bool evenOdd = false;
    double fontSize = 16;
    bool bodyFont = false;
    bool foreignFont = false;  ///< it asks for a typeface that the game lacks
    double letterSpacing = 0;
    double anchor = 0;  ///< the share of a text's width that lies before its x
    Appearance appearance;
    std::shared_ptr<const Contour> window;  ///< convex and in the plane; null for no clip, and empty if nothing shows
    bool plain = false;  ///< of a drawing that names no kinds, which is drawn as closely as can be, whatever it costs
};

/// An attribute that is yes or no. Throws Malformed.
bool flagOf(Element element, std::string_view name, bool fallback);

/// The style of an element within `outer`. Throws Malformed.
Style styleOf(Element node, const Style& outer, SourceTree& document);

}  // namespace hairpin::themes::svg
