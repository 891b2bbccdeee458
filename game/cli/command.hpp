#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hairpin::cli {

/// Ends a command that has already said why on standard error. Any other exception is printed by `main`.
struct Failed : std::exception {};

/// One argument or flag. Commands describe these as data, so that only one file compiles the parser.
struct Option {
    std::string names;  ///< "TRACK" for a positional argument, "-o,--output" for a flag
    std::variant<bool*, int*, double*, std::string*, std::optional<int>*, std::vector<std::string>*> target;
    std::string help;
    std::string placeholder;  ///< for a flag's value in help; FILE makes shells complete files
    bool required = false;
    std::optional<std::pair<double, double>> range;
    std::span<const std::string_view> choices;
    /// Says what is wrong with a value, or nothing.
    std::function<std::string(const std::string&)> check;
    std::string excludes;  ///< an earlier flag that cannot be given with this one
    std::string needs;     ///< a flag that must be given with this one
};

class Command {
public:
    virtual ~Command() = default;
    /// The options point into the command, which is run once they are filled in.
    virtual std::vector<Option> options() = 0;
    virtual void run() = 0;
};

using CommandPointer = std::unique_ptr<Command>;

struct NamedCommand {
    std::string name;
    std::string summary;
    CommandPointer command;
};

}  // namespace hairpin::cli
