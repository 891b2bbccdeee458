#include <cstdio>
#include <exception>

#include "game/cli/command_line.hpp"
#include "game/cli/commands.hpp"
#include "game/os/memory.hpp"

int main(int count, char** arguments) {
    using namespace hairpin::cli;
    hairpin::os::shareOneHeap();
    try {
        const ExitStatus status = runCommandLine(count, arguments, *titleCommand(), allCommands());
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return static_cast<int>(status);
        std::fputs("hairpin: error: cannot write to standard output\n", stderr);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "hairpin: error: %s\n", error.what());
    }
    return static_cast<int>(ExitStatus::Failed);
}
