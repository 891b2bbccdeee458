#pragma once

#include "game/cli/command.hpp"

namespace hairpin::cli {

/// In the order that --help lists them.
inline std::vector<CommandPointer> allCommands() {
    std::vector<CommandPointer> commands;
    return commands;
}

}  // namespace hairpin::cli
