#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

namespace hairpin::road {

/// decodeText, after converting from the encoding that the XML declaration names.
std::optional<std::string> decodeXml(std::string_view bytes, Diagnostics& diagnostics);

}  // namespace hairpin::road
