#pragma once

#include <string>
#include <string_view>

#include "road/text/diagnostics.hpp"

/// What TomlDocument does before and after the parser.
namespace hairpin::road {

/// False, with an error, for text so deep or so big that parsing it would exhaust the stack, memory or patience.
bool checkTomlLimits(std::string_view utf8, Diagnostics& diagnostics);

/// Reports the parser's complaint in an author's terms, at the place where the fix belongs.
void reportTomlSyntaxError(std::string_view utf8, SourcePosition position, std::string_view complaint,
                           Diagnostics& diagnostics);

}  // namespace hairpin::road
