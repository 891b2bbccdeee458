#include "game/editor/panels/panels.hpp"

#include <fmt/format.h>
#include "game/editor/files/file_flow.hpp"
#include "game/editor/gui/widgets.hpp"
#include "road/text/strings.hpp"

namespace hairpin::editor {

void showMapHelp(const Desk& desk) {
    heading(desk.map && desk.map->stops.empty() ? "Click where the drive starts" : "Click where it finishes");
    say("It follows the roads between them, and keeps to one-way streets.");
    say("Shift+click adds a place to pass through. For a loop, pass through two, and finish at the start.");
    say("Map data © OpenStreetMap contributors", kDim);
}

void showMapChoices(Desk& desk) {
    if (!desk.map) return;
    MapSheet& map = *desk.map;
    heading(road::printable(map.file.filename().string()));
    say(map.options.heights.empty() ? "Without a tile of heights the road will be level." : "Heights from:", kDim);
    for (const std::filesystem::path& tile : map.options.heights) say(road::printable(tile.filename().string()));
    if (button("Add heights", "An .hgt file, zipped or not")) chooseHeights(desk);
    ImGui::Spacing();
    const bool keys = !desk.dialogs.open();
    bool takesCircuit = false;
    if (map.circuit) {
        heading("It has a circuit");
        say(*map.circuit);
        takesCircuit = mainButton("Take the circuit") || (keys && map.stops.empty() && keyPressed(input::Key::Enter));
        ImGui::Spacing();
    }
    const bool back = button(map.stops.empty() ? "Cancel" : "Start again") || (keys && keyPressed(input::Key::Escape));
    if (back && map.stops.empty()) {
        desk.map.reset();
        desk.wantsFit = true;
        return;
    }
    if (back || takesCircuit) map.stops.clear();
    if (takesCircuit) takeDrive(desk);
}

}  // namespace hairpin::editor
