#include <cstdio>

#include "game/cli/commands.hpp"
#include "game/cli/reference/completions.hpp"
#include "game/cli/reference/manual_page.hpp"
#include "game/os/atomic_file.hpp"

/// Run by the build, as `write-reference FOLDER VERSION`.
int main(int count, char** arguments) {
    using namespace hairpin;
    if (count != 3) return 2;
    cli::reference::Program program{arguments[2], cli::reference::usageOf(cli::bareCommand())};
    for (const auto& command : cli::allCommands()) program.commands.push_back(cli::reference::usageOf(command));

    const std::filesystem::path folder = arguments[1];
    std::filesystem::create_directories(folder);
    for (const auto& [name, text] : {std::pair{"hairpin.6", manualPage(program)},
                                     {"hairpin.bash", bashCompletion(program)},
                                     {"_hairpin", zshCompletion(program)},
                                     {"hairpin.fish", fishCompletion(program)}}) {
        if (const auto whyNot = os::writeAtomically(folder / name, text)) {
            std::fprintf(stderr, "%s: error: %s\n", (folder / name).string().c_str(), whyNot.message().c_str());
            return 1;
        }
    }
}
