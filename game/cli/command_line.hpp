#pragma once

#include "game/cli/command.hpp"

namespace hairpin::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// Parses the arguments and runs the command that they name, or `bare` if they name none.
ExitStatus runCommandLine(int count, const char* const* arguments, const NamedCommand& bare,
                          std::span<const NamedCommand> commands);

}  // namespace hairpin::cli
