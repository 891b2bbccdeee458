#include "game/cli/save_output.hpp"

#include "game/cli/output.hpp"
#include "game/os/atomic_file.hpp"

namespace hairpin::cli {

bool saveOutput(const std::filesystem::path& file, std::string_view bytes, bool mayReplace) {
    road::Diagnostics diagnostics(file.string());
    if (std::error_code ignored; !mayReplace && std::filesystem::exists(file, ignored)) {
        diagnostics.error({}, "the file exists already; choose another name, or replace it with --force");
    } else if (const auto failure = os::writeAtomically(file, bytes)) {
        diagnostics.error({}, *failure);
    }
    printDiagnostics(diagnostics);
    return !diagnostics.hasErrors();
}

}  // namespace hairpin::cli
