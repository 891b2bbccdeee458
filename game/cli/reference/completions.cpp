#include "game/cli/reference/completions.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hairpin::cli::reference {
namespace {

using Takes = Parameter::Value;

// Ids come from users' file names, so they are matched as text and never given to compgen -W, which would expand them.
constexpr std::string_view kBashScript = R"(# Completion of hairpin for bash.
_hairpin() {{
    local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} flags='' words='' kind='' id
    if ((COMP_CWORD == 1)); then
        words='{}' flags='--version'
    else
        case "${{COMP_WORDS[1]}}" in
{}        esac
    fi
    if [[ $word == -* ]]; then kind='' words="$flags --help"; fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    if [[ -z $kind ]]; then return; fi
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen -f -- "$word")
    if [[ $kind == file || $word == */* ]]; then return; fi
    while IFS= read -r id; do
        if [[ $id == "$word"* ]]; then COMPREPLY+=("$id"); fi
    done < <(hairpin levels --ids 2>/dev/null)
}}
complete -F _hairpin hairpin
)";

constexpr std::string_view kZshScript = R"zsh(#compdef hairpin
_hairpin_track() {{
    local -a ids=(${{(f)"$(hairpin levels --ids 2>/dev/null)"}})
    compadd -a ids
    _files
}}
if ((CURRENT == 2)); then
    local -a names=({})
    _describe command names
    return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)zsh";

std::string singleQuoted(std::string_view text) {
    return "'" + escaped(text, "'", [](char) { return std::string("'\\''"); }) + "'";
}

std::string choicesOf(const Parameter& parameter) {
    return fmt::format("{}", fmt::join(parameter.choices, " "));
}

std::string bashAction(const Parameter& parameter) {
    if (parameter.value == Takes::Track) return "kind=track";
    if (parameter.value == Takes::File) return "kind=file";
    return "words=" + singleQuoted(choicesOf(parameter));
}

std::string bashCase(const Usage& command) {
    std::string flags;
    std::string afterFlags;
    std::string otherwise;
    for (const Parameter& each : command.parameters) {
        if (each.flags.empty()) {
            otherwise = fmt::format("                    *) {} ;;\n", bashAction(each));
            continue;
        }
        flags += fmt::format(" {}", fmt::join(each.flags, " "));
        if (each.value == Takes::None) continue;
        afterFlags += fmt::format("                    {}) {} ;;\n", fmt::join(each.flags, " | "), bashAction(each));
    }
    return fmt::format("{0:12}{1})\n{0:16}flags='{2}'\n{0:16}case $before in\n{3}{4}{0:16}esac\n{0:16};;\n", "",
                       command.name, flags, afterFlags, otherwise);
}

std::string zshAction(const Parameter& parameter) {
    if (parameter.value == Takes::None) return "";
    const std::string start = ":" + escaped(parameter.placeholder, ":", [](char) { return std::string("\\:"); }) + ":";
    if (parameter.value == Takes::Track) return start + "_hairpin_track";
    if (parameter.value == Takes::File) return start + "_files";
    return start + (parameter.value == Takes::Choice ? "(" + choicesOf(parameter) + ")" : " ");
}

std::string zshCase(const Usage& command) {
    std::string line = "    " + command.name + ") _arguments";
    const auto add = [&](const std::string& specification) { line += " \\\n        " + singleQuoted(specification); };
    for (const Parameter& each : command.parameters) {
        if (each.flags.empty()) add((each.repeats ? "*" : "") + zshAction(each));
        const std::string help = escaped(each.help, "[]:", [](char special) { return std::string{'\\', special}; });
        for (const std::string& flag : each.flags) add(fmt::format("{}[{}]{}", flag, help, zshAction(each)));
    }
    return line + " ;;\n";
}

std::string fishLine(const Usage& command, const Parameter& parameter) {
    std::string line = fmt::format("complete -c hairpin -n '__fish_seen_subcommand_from {}'", command.name);
    for (const std::string& flag : parameter.flags) {
        line += flag.starts_with("--") ? " -l " + flag.substr(2) : " -s " + flag.substr(1);
    }
    if (!parameter.flags.empty()) {
        line += " -d " + singleQuoted(parameter.help) + (parameter.value == Takes::None ? "" : " -r");
    }
    if (parameter.value == Takes::Track) line += " -a '(hairpin levels --ids 2>/dev/null)'";
    if (parameter.value == Takes::Choice) line += " -a " + singleQuoted(choicesOf(parameter));
    const bool files = parameter.value == Takes::Track || parameter.value == Takes::File;
    return line + (files ? " -F\n" : " -f\n");
}

}  // namespace

std::string bashCompletion(const Program& program) {
    std::vector<std::string> names;
    std::string cases;
    for (const Usage& command : program.commands) {
        names.push_back(command.name);
        cases += bashCase(command);
    }
    return fmt::format(kBashScript, fmt::join(names, " "), cases);
}

std::string zshCompletion(const Program& program) {
    std::string names;
    std::string cases;
    for (const Usage& command : program.commands) {
        names += "\n        " + singleQuoted(command.name + ":" + command.summary);
        cases += zshCase(command);
    }
    return fmt::format(kZshScript, names, cases);
}

std::string fishCompletion(const Program& program) {
    std::string script = "# Completion of hairpin for fish.\ncomplete -c hairpin -f\n";
    for (const Usage& command : program.commands) {
        script += fmt::format("complete -c hairpin -n __fish_use_subcommand -a {} -d {}\n", command.name,
                              singleQuoted(command.summary));
        for (const Parameter& each : command.parameters) script += fishLine(command, each);
    }
    return script;
}

}  // namespace hairpin::cli::reference
