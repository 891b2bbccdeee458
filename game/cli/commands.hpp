#pragma once

#include <array>

#include "game/cli/command.hpp"

namespace hairpin::cli {

CommandPointer titleCommand();
CommandPointer playCommand();
CommandPointer todayCommand();
CommandPointer editCommand();
CommandPointer newCommand();
CommandPointer checkCommand();
CommandPointer mapCommand();
CommandPointer artCommand();
CommandPointer levelsCommand();
CommandPointer careerCommand();
CommandPointer segmentsCommand();
CommandPointer importCommand();
CommandPointer packCommand();
CommandPointer installCommand();
CommandPointer simulateCommand();
CommandPointer replayCommand();
CommandPointer shotCommand();
CommandPointer benchCommand();
CommandPointer serveCommand();
CommandPointer joinCommand();

/// What runs when no command is named.
inline NamedCommand bareCommand() {
    return {"hairpin",
            "Hairpin: an arcade racer in which every road is a spline in a text file.\n"
            "Without a subcommand it opens the title screen.",
            titleCommand()};
}

/// In the order that --help lists them.
inline auto allCommands() {
    return std::to_array<NamedCommand>({
        {"play", "Race on a track, and reload it whenever it is saved", playCommand()},
        {"today", "Drive today's road, or print its seed and your streak", todayCommand()},
        {"edit", "Open a track, or a new one, in the editor", editCommand()},
        {"new", "Write a starter track, or a generated circuit", newCommand()},
        {"check", "Check tracks, themes, cups, tours and cars, and report every problem", checkCommand()},
        {"map", "Draw a track's plan and profiles as an SVG file", mapCommand()},
        {"art", "List a theme's kinds of scenery, or draw their contact sheet", artCommand()},
        {"levels", "List the built-in and custom levels", levelsCommand()},
        {"career", "List the career's events, with your stars", careerCommand()},
        {"segments", "Print a track's road as CSV, one row for each segment", segmentsCommand()},
        {"import", "Convert OSM, GPX, TCX, KML, KMZ, GeoJSON, CSV or SVG to a track file", importCommand()},
        {"pack", "Put a track, cup, tour or career, with its themes and art, in one file", packCommand()},
        {"install", "Check a pack, and put it among your levels", installCommand()},
        {"simulate", "Run a race at full speed, with no window", simulateCommand()},
        {"replay", "Watch a replay, or check that its inputs give its result", replayCommand()},
        {"shot", "Save one frame of a race as a PNG file", shotCommand()},
        {"bench", "Time uncapped frames spread over a lap", benchCommand()},
        {"serve", "Run a server for races over a network", serveCommand()},
        {"join", "Join a race over a network", joinCommand()},
    });
}

}  // namespace hairpin::cli
