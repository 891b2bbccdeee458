#include "game/cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>

namespace hairpin::cli {
namespace {

CLI::Option* bindTarget(CLI::App& app, const Option& option, bool* flag) {
    return app.add_flag(option.names, *flag, option.help);
}

template <typename Value>
CLI::Option* bindTarget(CLI::App& app, const Option& option, Value* value) {
    return app.add_option(option.names, *value, option.help);
}

/// CLI11's own range check lets NaN through.
CLI::Validator withinRange(double low, double high) {
    const std::string range = fmt::format("{} to {}", low, high);
    const auto check = [=](const std::string& text) {
        double value = 0;
        const bool good = CLI::detail::lexical_cast(text, value) && value >= low && value <= high;
        return good ? std::string() : fmt::format("'{}' is not a number from {}", text, range);
    };
    return {check, range};
}

void declare(CLI::App& app, const Option& option) {
    CLI::Option* declared = std::visit([&](auto* target) { return bindTarget(app, option, target); }, option.target);
    declared->required(option.required);
    // A flag that may be repeated takes one value each time, and leaves what follows to TRACK.
    if (option.names.starts_with('-')) declared->allow_extra_args(false);
    if (!option.placeholder.empty()) declared->type_name(option.placeholder);
    if (option.range) declared->check(withinRange(option.range->first, option.range->second));
    if (!option.excludes.empty()) declared->excludes(app.get_option(option.excludes));
    if (option.check) declared->check(option.check);
    if (!option.choices.empty()) {
        declared->check(CLI::IsMember(std::vector<std::string>(option.choices.begin(), option.choices.end())));
    }
}

}  // namespace

ExitStatus runCommandLine(int count, const char* const* arguments, const NamedCommand& bare,
                          std::span<const NamedCommand> commands) {
    CLI::App app(bare.summary, bare.name);
    for (const Option& option : bare.command->options()) declare(app, option);
    app.set_version_flag("--version", "hairpin " HAIRPIN_VERSION);
    app.require_subcommand(0, 1);
    Command* named = bare.command.get();
    for (const NamedCommand& each : commands) {
        CLI::App* subcommand = app.add_subcommand(each.name, each.summary);
        subcommand->callback([&named, &each] { named = each.command.get(); });
        // Given before a command, these would be read and then ignored.
        for (const Option& option : bare.command->options()) subcommand->excludes(app.get_option(option.names));
        for (const Option& option : each.command->options()) declare(*subcommand, option);
        for (const Option& option : each.command->options()) {
            if (!option.needs.empty())
                subcommand->get_option(option.names)->needs(subcommand->get_option(option.needs));
        }
    }
    try {
        app.parse(count, arguments);
        named->run();
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Done : ExitStatus::WrongUsage;
    } catch (const Failed&) {
        return ExitStatus::Failed;
    }
    return ExitStatus::Done;
}

}  // namespace hairpin::cli
