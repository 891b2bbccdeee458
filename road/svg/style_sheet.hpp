#pragma once

#include <functional>
#include <pugixml.hpp>
#include <string_view>

namespace hairpin::road::svg {

using SelectorReport = std::function<void(pugi::xml_node sheet, std::string_view selector)>;

/// Copies the rules of a drawing's <style> elements into the `style` of the elements that they select, where property()
/// finds them. Selectors such as `*`, `path`, `.a`, `#b` and `path.a.c` are understood, and others are reported.
/// Throws Malformed if that comes to too much.
void inlineStyleSheets(pugi::xml_node root, const SelectorReport& notUnderstood = {});

}  // namespace hairpin::road::svg
