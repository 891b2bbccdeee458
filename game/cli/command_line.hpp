#pragma once

#include "game/cli/command.hpp"

namespace hairpin::cli {

/// Parses the arguments and runs the command that they name.
ExitStatus runCommandLine(int count, const char* const* arguments, const std::vector<CommandPointer>& commands);

}  // namespace hairpin::cli
