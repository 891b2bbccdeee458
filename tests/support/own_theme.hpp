#pragma once

#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {

/// Writes a track, `dash.toml`, with a theme and a drawing of its own and another theme for a section.
inline std::filesystem::path writeThemedTrack(const ScratchFolder& scratch, const std::filesystem::path& folder) {
    scratch.write(folder / "look/dusk.toml", "base = 'canyon'\ntime = 'sunset'\nart = ['art/totem.svg']\n");
    scratch.write(folder / "look/art/totem.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg'><g data-kind='totem'>"
                  "<rect x='-5' y='-60' width='10' height='60' fill='#e03060'/></g></svg>\n");
    scratch.write(folder / "frost.toml", "base = 'snow'\n");
    return scratch.write(folder / "dash.toml", R"(# Mine.
name = "Dusk Dash"
theme = "look/dusk.toml"
closed = false
bends = [{ hold = 200 }, { hold = 200 }]
sections = [{ from = 1, to = 2, theme = "frost.toml" }]
scenery = [{ at = 0.5, kind = "totem" }]
)");
}

}  // namespace hairpin::testing
