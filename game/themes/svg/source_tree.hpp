#pragma once

#include <pugixml.hpp>

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "road/svg/elements.hpp"
#include "road/svg/values.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::themes::svg {

using Element = pugi::xml_node;
using road::svg::Malformed;
using road::svg::parseLength;
using road::svg::parseShare;
using road::svg::parseTransform;
using road::svg::property;

double lengthOf(Element element, std::string_view name, double fallback = 0);
bool isNamed(Element element, std::string_view name);

/// A parsed file, which knows where its elements are and what their ids mean.
class SourceTree {
public:
    /// Both must outlive it. After a syntax error it has no root.
    SourceTree(std::string_view utf8, road::Diagnostics& diagnostics);

    Element root() const { return root_; }
    /// What `#id` refers to. Throws Malformed.
    Element find(std::string_view reference) const;
    /// What the element's `href` refers to, if it has one.
    Element linkedFrom(Element element) const;
    road::SourcePosition positionOf(Element element) const { return positionAt(element.offset_debug() - 1); }
    /// Says each thing once, however often a drawing repeats it.
    void warn(Element element, const std::string& message);

private:
    road::SourcePosition positionAt(std::ptrdiff_t offset) const;

    std::string_view text_;
    road::Diagnostics& diagnostics_;
    pugi::xml_document xml_;
    Element root_;
    std::map<std::string_view, Element> ids_;
    std::set<std::string> warnings_;
};

}  // namespace hairpin::themes::svg
