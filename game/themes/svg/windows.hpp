#pragma once

#include "game/themes/svg/outlines.hpp"

/// What confines a drawing: clipping paths and viewports. All of it throws Malformed.
namespace hairpin::themes::svg {

/// Confines the style to the element's `clip-path`, if that is one convex shape, and warns of any other.
void applyClipPath(Element element, Style& style, SourceTree& document);

/// Fits the `viewBox` of a <symbol> or an inner <svg> into its width and height, or those of the <use> that shows it.
void enterViewport(Element element, Element user, Style& style, const SourceTree& document);

/// Confines the style to the page, in the page's proportions.
void enterPage(Style& style, const SourceTree& document);

}  // namespace hairpin::themes::svg
