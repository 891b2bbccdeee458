#pragma once

#include "game/cli/command.hpp"

namespace hairpin::cli {

/// Parses the arguments and runs the command that they name, or `bare` if they name none.
ExitStatus runCommandLine(int count, const char* const* arguments, Command& bare,
                          const std::vector<CommandPointer>& commands);

}  // namespace hairpin::cli
