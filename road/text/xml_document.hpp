#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

/// False, with an error, for bad syntax or a document over the limits. Entities that it defines are never expanded.
bool parseXml(std::string_view utf8, pugi::xml_document& document, Diagnostics& diagnostics);

struct XmlFormat {
    std::string_view name;
    std::string_view root;  ///< the name of its outermost element
};

/// parseXml, giving the outermost element. Empty, with an error, unless that is the format's.
pugi::xml_node parseXmlAs(XmlFormat format, std::string_view utf8, pugi::xml_document& document,
                          Diagnostics& diagnostics);

/// Without its namespace's prefix: the formats read here keep other namespaces apart, or under other names.
std::string_view localName(pugi::xml_node node);
bool isNamed(pugi::xml_node node, std::string_view name);
pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name);

/// Nothing unless the text is one finite number.
std::optional<double> xmlDecimal(std::string_view text);
/// What programs write for a number that they do not have.
bool meansNone(std::string_view text);

/// Of the element's `<`, in bytes from the start of the text.
std::size_t offsetOf(pugi::xml_node element);

/// The text directly inside an element, without white space at its ends.
std::string textOf(pugi::xml_node element);

}  // namespace hairpin::road
