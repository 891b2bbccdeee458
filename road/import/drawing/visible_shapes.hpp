#pragma once

#include <functional>
#include <pugixml.hpp>
#include <string>

#include "road/math/affine.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::road {

struct VisibleShape {
    pugi::xml_node element;
    std::string pathData;
    Affine transform;  ///< onto the page
    Vec2 page;         ///< its width and height; 0 if the drawing doesn't say
    bool stroked = false;
};

/// Visits the shapes that a viewer would draw, in order. False, with an error at the element, if one is malformed or
/// `visit` throws svg::Malformed.
bool forEachVisibleShape(std::string_view utf8, pugi::xml_node root,
                         const std::function<void(const VisibleShape&)>& visit, Diagnostics& diagnostics);

}  // namespace hairpin::road
