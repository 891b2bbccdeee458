#include "game/cli/output.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "game/content/packs.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {

void printDiagnostics(const road::Diagnostics& diagnostics) {
    for (road::Diagnostic diagnostic : diagnostics.inFileOrder()) {
        diagnostic.file = content::withPackNames(diagnostic.file);
        diagnostic.message = content::withPackNames(diagnostic.message);
        std::fprintf(stderr, "%s\n", road::describe(diagnostic).c_str());
    }
}

void printLine(std::string_view text) {
    std::puts(road::printable(text).c_str());
}

void printJson(const nlohmann::json& object) {
    const auto dump = [&](bool escaped) {
        return object.dump(-1, ' ', escaped, nlohmann::json::error_handler_t::replace);
    };
    // A file's name has to come through whole, so what can't be printed is escaped instead of replaced.
    const std::string plain = dump(false);
    std::puts(dump(plain != road::printable(plain)).c_str());
    std::fflush(stdout);
}

}  // namespace hairpin::cli
