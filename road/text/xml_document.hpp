#pragma once

#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

/// False, with an error, for bad syntax or a document over the limits. Entities that it defines are never expanded.
bool parseXml(std::string_view utf8, pugi::xml_document& document, Diagnostics& diagnostics);

/// Of the element's `<`, in bytes from the start of the text.
std::size_t offsetOf(pugi::xml_node element);

/// The text directly inside an element, without white space at its ends.
std::string textOf(pugi::xml_node element);

}  // namespace hairpin::road
