#pragma once

#include "game/cli/command.hpp"

namespace hairpin::cli {

/// What runs when no command is named.
CommandPointer titleCommand();
CommandPointer playCommand();
CommandPointer editCommand();
CommandPointer newCommand();
CommandPointer checkCommand();
CommandPointer mapCommand();
CommandPointer levelsCommand();
CommandPointer segmentsCommand();
CommandPointer importCommand();
CommandPointer simulateCommand();
CommandPointer replayCommand();
CommandPointer shotCommand();
CommandPointer benchCommand();
CommandPointer serveCommand();
CommandPointer joinCommand();

/// In the order that --help lists them.
inline std::vector<CommandPointer> allCommands() {
    std::vector<CommandPointer> commands;
    commands.push_back(playCommand());
    commands.push_back(editCommand());
    commands.push_back(newCommand());
    commands.push_back(checkCommand());
    commands.push_back(mapCommand());
    commands.push_back(levelsCommand());
    commands.push_back(segmentsCommand());
    commands.push_back(importCommand());
    commands.push_back(simulateCommand());
    commands.push_back(replayCommand());
    commands.push_back(shotCommand());
    commands.push_back(benchCommand());
    commands.push_back(serveCommand());
    commands.push_back(joinCommand());
    return commands;
}

}  // namespace hairpin::cli
