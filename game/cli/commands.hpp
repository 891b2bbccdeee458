#pragma once

#include "game/cli/command.hpp"

namespace hairpin::cli {

CommandPointer checkCommand();
CommandPointer segmentsCommand();

/// In the order that --help lists them.
inline std::vector<CommandPointer> allCommands() {
    std::vector<CommandPointer> commands;
    commands.push_back(checkCommand());
    commands.push_back(segmentsCommand());
    return commands;
}

}  // namespace hairpin::cli
