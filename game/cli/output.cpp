#include "game/cli/output.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "road/text/strings.hpp"

namespace hairpin::cli {

void printDiagnostics(const road::Diagnostics& diagnostics) {
    for (const road::Diagnostic& diagnostic : diagnostics.inFileOrder()) {
        std::fprintf(stderr, "%s\n", road::describe(diagnostic).c_str());
    }
}

void printLine(std::string_view text) {
    std::puts(road::printable(text).c_str());
}

void printJson(const nlohmann::json& object) {
    std::puts(object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace).c_str());
    std::fflush(stdout);
}

}  // namespace hairpin::cli
