#include "game/cli/reference/usage.hpp"

#include <sstream>

namespace hairpin::cli::reference {
namespace {

using Value = Parameter::Value;

std::string placeholderOf(const cli::Option& option) {
    if (!option.names.starts_with('-')) return option.names;
    if (!option.placeholder.empty()) return option.placeholder;
    if (std::holds_alternative<bool*>(option.target)) return "";
    return std::holds_alternative<std::string*>(option.target) ? "NAME" : "N";
}

Value valueOf(const Parameter& parameter) {
    if (!parameter.choices.empty()) return Value::Choice;
    if (parameter.placeholder == "TRACK") return Value::Track;
    if (parameter.placeholder == "FILE") return Value::File;
    return parameter.placeholder.empty() ? Value::None : Value::Other;
}

Parameter parameterOf(const cli::Option& option) {
    Parameter parameter{.placeholder = placeholderOf(option),
                        .choices = {option.choices.begin(), option.choices.end()},
                        .help = option.help,
                        .required = option.required,
                        .repeats = std::holds_alternative<std::vector<std::string>*>(option.target)};
    parameter.value = valueOf(parameter);
    std::istringstream names(option.names);
    for (std::string name; std::getline(names, name, ',');) {
        if (name.starts_with('-')) parameter.flags.push_back(name);
    }
    return parameter;
}

}  // namespace

Usage usageOf(const NamedCommand& named) {
    Usage usage{named.name, named.summary};
    for (const cli::Option& option : named.command->options()) usage.parameters.push_back(parameterOf(option));
    return usage;
}

std::string escaped(std::string_view text, std::string_view characters, std::string (*by)(char)) {
    std::string result;
    for (const char each : text)
        result += characters.find(each) != std::string_view::npos ? by(each) : std::string{each};
    return result;
}

}  // namespace hairpin::cli::reference
