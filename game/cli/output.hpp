#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

#include "game/cli/command.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::cli {

/// To standard error, one to a line, in the order of the file.
void printDiagnostics(const road::Diagnostics& diagnostics);

/// Prints the diagnostics, and throws Failed if the work that they are of gave no result.
template <typename Result>
Result orFail(Result result, const road::Diagnostics& diagnostics) {
    printDiagnostics(diagnostics);
    if (!result) throw Failed();
    return result;
}

/// One line of standard output, with control characters replaced so that a file's text cannot steer the terminal.
void printLine(std::string_view text);

/// One line of standard output, flushed for whoever is waiting on it. Invalid UTF-8 is replaced.
void printJson(const nlohmann::json& object);

}  // namespace hairpin::cli
