#include <cstdio>
#include <exception>

#include "game/cli/command_line.hpp"
#include "game/cli/commands.hpp"
#include "game/os/memory.hpp"
#include "game/os/signals.hpp"
#include "road/text/strings.hpp"

int main(int count, char** arguments) {
    using namespace hairpin::cli;
    hairpin::os::shareHeaps();
    hairpin::os::surviveFileSizeLimit();
    try {
        const ExitStatus status = runCommandLine(count, arguments, bareCommand(), allCommands());
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return static_cast<int>(status);
        std::fputs("hairpin: error: cannot write to standard output\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "hairpin: error: %s\n", hairpin::road::printable(error.what()).c_str());
    }
    return static_cast<int>(ExitStatus::Failed);
}
