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
#include "road/text/xml_document.hpp"

namespace hairpin::themes::svg {

using Element = pugi::xml_node;
using road::isNamed;
using road::svg::Malformed;
using road::svg::parseShare;
using road::svg::parseTransform;
using road::svg::property;

bool isHidden(Element element);

/// A parsed file, which knows where its elements are and what their ids mean.
class SourceTree {
public:
    /// Both must outlive it. After a syntax error it has no root.
    SourceTree(std::string_view utf8, road::Diagnostics& diagnostics);

    /// Applies entities and style sheets, and finds the ids. It must come before all but root(). Throws Malformed.
    void resolve();

    Element root() const { return root_; }
    road::Vec2 page() const { return page_; }
    /// Whether anything has a `data-kind`.
    bool namesKinds() const { return namesKinds_; }
    /// Elements that draw nothing where they stand, and those of editors' own namespaces.
    bool isSilent(Element element) const;
    /// In any unit. Throws Malformed.
    double lengthOf(Element element, std::string_view name, double fallback = 0) const;
    /// What `#id` refers to. Throws Malformed.
    Element find(std::string_view reference);
    /// The same for `url(#id)`; empty for any other value.
    Element findUrl(std::string_view value);
    /// What the element's `href` refers to, if it has one.
    Element linkedFrom(Element element);
    /// Counts the work of reading an element once more. Throws Malformed over the limit.
    void spend(Element element);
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
    std::map<std::string_view, Element> repeatedIds_;
    road::Vec2 page_;
    bool namesKinds_ = false;
    std::size_t bytesRead_ = 0;
    std::set<std::string> warnings_;
};

}  // namespace hairpin::themes::svg
