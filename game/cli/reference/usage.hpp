#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/cli/command.hpp"

namespace hairpin::cli::reference {

/// An argument or flag, as a reader or a shell needs to know it.
struct Parameter {
    enum class Value { None, Other, File, Track, Choice };

    std::vector<std::string> flags;  ///< none for a positional argument
    std::string placeholder;         ///< such as N or FILE
    Value value = Value::None;
    std::vector<std::string> choices;
    std::string help;
    bool required = false;
    bool repeats = false;
};

struct Usage {
    std::string name;
    std::string summary;
    std::vector<Parameter> parameters;
};

struct Program {
    std::string version;
    Usage bare;
    std::vector<Usage> commands;
};

/// From the commands' own options, so that nothing written from it can go stale.
Usage usageOf(const NamedCommand& named);

/// Puts `by` in place of each of the characters.
std::string escaped(std::string_view text, std::string_view characters, std::string (*by)(char));

}  // namespace hairpin::cli::reference
