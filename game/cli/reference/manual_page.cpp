#include "game/cli/reference/manual_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hairpin::cli::reference {
namespace {

constexpr std::string_view kManualHead = R"(.TH HAIRPIN 6 "" "Hairpin {}" Games
.SH NAME
hairpin \- a pseudo-3D arcade racer in which every road is a spline
.SH SYNOPSIS
.B hairpin
.RI [ COMMAND ]
.RI [ ARGUMENTS ]
.SH DESCRIPTION
Without a command, it opens the title screen.
Drive with the arrows or WASD; Shift slides, Space boosts, Backspace rewinds, Esc pauses and F11 fills the screen.
.PP
A
.I TRACK
is the name of a level, or a TOML, OpenStreetMap, GPX, TCX, KML, KMZ, GeoJSON, CSV or SVG file.
.SH OPTIONS
.TP
.B \-\-help
List the commands; after a command, its flags
.TP
.B \-\-version
Print the version
)";

constexpr std::string_view kManualFoot = R"(.SH EXIT STATUS
0 when done, with or without warnings; 1 for bad input or a failure; 2 for wrong usage.
.SH ENVIRONMENT
.TP
.B HAIRPIN_RENDERER
.B opengl
or
.BR software ,
in place of the one that suits the machine
.SH FILES
.TP
.I $XDG_DATA_HOME/hairpin
Records and replays, and the player's own
.IR levels ,
.I cars
and
.IR music ;
by default in ~/.local/share
.TP
.I $XDG_CONFIG_HOME/hairpin
Settings; by default in ~/.config
.TP
.I $XDG_CACHE_HOME/hairpin
Tracks received from servers; by default in ~/.cache
.SH EXAMPLES
.EX
hairpin new my\-track.toml
hairpin play my\-track.toml
hairpin import drive.gpx \-o drive.toml
hairpin play map.osm \-\-from 43.7347,7.4206 \-\-to 43.7394,7.4275
.EE
.SH SEE ALSO
The full manual starts at
.I share/doc/hairpin/README.md
under the prefix that the game is installed in.
)";

std::string roff(std::string_view text) {
    return escaped(text, "-\\", [](char each) { return std::string(each == '-' ? "\\-" : "\\e"); });
}

std::string termOf(const Parameter& parameter) {
    std::string term;
    if (!parameter.flags.empty()) term = "\\fB" + roff(fmt::format("{}", fmt::join(parameter.flags, ", "))) + "\\fR";
    if (parameter.placeholder.empty()) return term;
    const std::string value =
        parameter.choices.empty() ? parameter.placeholder : fmt::format("{}", fmt::join(parameter.choices, "|"));
    return fmt::format("{}{}\\fI{}\\fR{}", term, term.empty() ? "" : " ", roff(value), parameter.repeats ? "..." : "");
}

std::string listOf(const Usage& usage) {
    std::string list;
    for (const Parameter& each : usage.parameters)
        list += fmt::format(".TP\n{}\n\\&{}\n", termOf(each), roff(each.help));
    return list;
}

}  // namespace

std::string manualPage(const Program& program) {
    std::string page = fmt::format(kManualHead, program.version) + listOf(program.bare) + ".SH COMMANDS\n";
    for (const Usage& command : program.commands) {
        page += ".SS " + command.name;
        for (const Parameter& each : command.parameters) {
            if (each.required) page += " " + termOf(each);
            if (!each.required && each.flags.empty()) page += " [" + termOf(each) + "]";
        }
        page += fmt::format("\n{}.\n{}", roff(command.summary), listOf(command));
    }
    return page.append(kManualFoot);
}

}  // namespace hairpin::cli::reference
