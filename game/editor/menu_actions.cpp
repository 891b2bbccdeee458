#include "game/editor/menu_actions.hpp"

#include <utility>
#include "game/editor/files/file_flow.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "game/editor/test_drive.hpp"
#include "game/editor/track_commands.hpp"
#include "game/input/key_names.hpp"

namespace hairpin::editor {
namespace {

using input::Key;

constexpr double kKeyZoom = 1.5;
constexpr double kLongNudge = 10;
constexpr double kKeyTurn = 15;

bool hasSelection(const Desk& desk) {
    return !desk.document().selection().empty();
}

bool hasRoad(const Desk& desk) {
    return desk.document().valid();
}

bool hasPoints(const Desk& desk) {
    return !desk.track().points.empty();
}

template <std::size_t kLeast>
bool hasRun(const Desk& desk) {
    const std::vector<model::AnchorRun> runs = model::selectedRuns(desk.track(), desk.document().selection());
    return !desk.hasBends() && !runs.empty() && runs.front().size() >= kLeast;
}

template <Tool kTool>
void takeUp(Desk& desk) {
    desk.tool = kTool;
    desk.underlay.followsMouse = false;
    desk.wantsPalette = kTool == Tool::Place;
}

template <Tool kTool>
bool inHand(const Desk& desk) {
    return desk.tool == kTool;
}

/// A tool is put down first, and the selection dropped next.
void letGo(Desk& desk) {
    if (std::exchange(desk.tool, Tool::Select) == Tool::Select) desk.selectNone();
}

bool canEdit(const Desk& desk) {
    return desk.document().editable();
}

void testDrive(Desk& desk) {
    desk.refresh();
    const auto& scene = desk.scenes.scene();
    if (!desk.document().valid() || !scene) return refuse(desk, "The track has an error. Mend it or undo, then drive.");
    const model::Selection& selection = desk.document().selection();
    startTestDrive(desk.app, scene, selection.empty() ? desk.previewDistance : desk.distanceOf(selection.front()),
                   [&desk](std::string lap) {
                       desk.document().edit("Set the author's lap",
                                            [&](model::Draft& draft) { draft.track.authorLap = std::move(lap); });
                   });
}

void deleteSelected(Desk& desk) {
    if (const std::optional<model::ObjectId> object = desk.chosenObject()) {
        model::removeObject(desk.document(), *object);
        desk.selectNone();
    } else if (!model::deleteSelection(desk.document())) {
        refuse(desk, "That cannot go: a road needs enough points, and a handle goes only with its anchor.");
    }
}

void selectAll(Desk& desk) {
    model::Selection all;
    for (int index = 0; index < desk.count(); ++index) all.push_back(index);
    desk.document().select(std::move(all));
}

void stepSelection(Desk& desk, int by) {
    if (desk.count() == 0) return;
    desk.choose(hasSelection(desk) ? (desk.document().selection().front() + by + desk.count()) % desk.count() : 0);
}

void toggleMotion(Desk& desk) {
    desk.showMotion = !desk.showMotion;
    desk.motion.follow(desk.track());
}

// clang-format off
constexpr auto kCommands = std::to_array<MenuAction>({
    {MenuName::File, "New", {Key::N, true}, newTrack},
    {MenuName::File, "Open", {Key::O, true}, chooseAndOpen},
    {MenuName::File, "Import", {Key::I, true}, chooseAndImport},
    {MenuName::File, "Save", {Key::S, true}, [](Desk& desk) { saveTrack(desk); }},
    {MenuName::File, "Save as", {Key::S, true, true}, [](Desk& desk) { saveTrackAs(desk); }},
    {MenuName::File, "Pack for a friend", {}, packTrack, hasRoad},
    {MenuName::File, "Copy as a code", {}, copyCode, hasRoad},
    {MenuName::File, "Open a copied code", {}, openCode},
    {MenuName::File, "Leave the editor", {Key::Q, true}, [](Desk& desk) { leave(desk, [&desk] { desk.app.pop(); }); }},

    {MenuName::Edit, "Undo", {Key::Z, true}, [](Desk& desk) { desk.document().undo(); },
     [](const Desk& desk) { return !desk.document().undoName().empty() || desk.document().inGesture(); }},
    {MenuName::Edit, "Redo", {Key::Y, true}, [](Desk& desk) { desk.document().redo(); },
     [](const Desk& desk) { return !desk.document().redoName().empty(); }},
    {MenuName::Edit, "Copy", {Key::C, true}, copyRoad, hasRun<2>},
    {MenuName::Edit, "Paste", {Key::V, true}, pasteRoad, canEdit},
    {MenuName::Edit, "Select all", {Key::A, true}, selectAll},
    {MenuName::Edit, "Select none", {Key::Escape}, letGo},
    {MenuName::Edit, "Select next", {Key::PageDown}, [](Desk& desk) { stepSelection(desk, 1); }},
    {MenuName::Edit, "Select previous", {Key::PageUp}, [](Desk& desk) { stepSelection(desk, -1); }},

    {MenuName::Selection, "Test drive", {Key::T}, testDrive},
    {MenuName::Selection, "Delete", {Key::Delete}, deleteSelected,
     [](const Desk& desk) { return hasSelection(desk) || desk.chosenObject(); }},
    {MenuName::Selection, "Start here", {},
     [](Desk& desk) {
         const int anchor = model::anchorOf(desk.track(), desk.document().selection().front());
         if (model::setStart(desk.document(), anchor)) desk.previewDistance = 0;
     },
     [](const Desk& desk) { return desk.track().closed && desk.document().selection().size() == 1; }},
    {MenuName::Selection, "Line up handles", {Key::L}, [](Desk& desk) { model::alignHandles(desk.document()); },
     [](const Desk& desk) { return hasSelection(desk) && desk.track().spline == road::SplineKind::Bezier; }},

    {MenuName::Track, "Reverse", {}, [](Desk& desk) { model::reverse(desk.document()); }, canEdit},
    {MenuName::Track, "Closed loop", {Key::C}, [](Desk& desk) { model::setClosed(desk.document(), !desk.track().closed); },
     canEdit, [](const Desk& desk) { return desk.track().closed; }},

    {MenuName::Shape, "Straighten", {Key::I}, [](Desk& desk) { model::straighten(desk.document()); }, hasRun<1>},
    {MenuName::Shape, "Arc", {Key::A}, [](Desk& desk) { model::makeArc(desk.document()); }, hasRun<3>},
    {MenuName::Shape, "Smooth", {Key::H}, [](Desk& desk) { model::smooth(desk.document()); }, hasPoints},
    {MenuName::Shape, "Simplify", {Key::K}, simplifyRoad, hasPoints},
    {MenuName::Shape, "Rotate right", {Key::R}, [](Desk& desk) { model::rotate(desk.document(), kKeyTurn); }, hasPoints},
    {MenuName::Shape, "Rotate left", {Key::R, false, true},
     [](Desk& desk) { model::rotate(desk.document(), -kKeyTurn); }, hasPoints},
    {MenuName::Shape, "Mirror", {Key::X}, [](Desk& desk) { model::mirror(desk.document()); }, hasRoad},

    {MenuName::Add, "Tunnel", {}, [](Desk& desk) { addSection(desk, {.structure = road::Structure::Tunnel}); }, hasRoad},
    {MenuName::Add, "Bridge", {}, [](Desk& desk) { addSection(desk, {.structure = road::Structure::Bridge}); }, hasRoad},
    {MenuName::Add, "Walls", {},
     [](Desk& desk) { addSection(desk, {.left = road::Edge::Barrier, .right = road::Edge::Barrier}); }, hasRoad},
    {MenuName::Add, "Ledge", {},
     [](Desk& desk) { addSection(desk, {.left = road::Edge::Hillside, .right = road::Edge::Drop}); }, hasRoad},
    {MenuName::Add, "Dirt", {}, [](Desk& desk) { addSection(desk, {.surface = road::Surface::Dirt}); }, hasRoad},
    {MenuName::Add, "Jump", {Key::J}, addJump, hasRoad},
    {MenuName::Add, "Tokens", {}, addTokens, hasRoad},

    {MenuName::Tools, "Select", {Key::V}, takeUp<Tool::Select>, nullptr, inHand<Tool::Select>},
    {MenuName::Tools, "Pen", {Key::P}, takeUp<Tool::Pen>, [](const Desk& desk) { return !desk.hasBends(); },
     inHand<Tool::Pen>},
    {MenuName::Tools, "Stretch", {Key::E}, takeUp<Tool::Stretch>, nullptr, inHand<Tool::Stretch>},
    {MenuName::Tools, "Objects", {Key::O}, takeUp<Tool::Place>, nullptr, inHand<Tool::Place>},

    {MenuName::View, "Fit", {Key::F}, [](Desk& desk) { desk.wantsFit = true; }},
    {MenuName::View, "Zoom in", {Key::Equals}, [](Desk& desk) { desk.camera.zoomAt(desk.camera.area.centre(), kKeyZoom); }},
    {MenuName::View, "Zoom out", {Key::Minus}, [](Desk& desk) { desk.camera.zoomAt(desk.camera.area.centre(), 1 / kKeyZoom); }},
    {MenuName::View, "Grid", {Key::G}, [](Desk& desk) { desk.grid = !desk.grid; }, nullptr,
     [](const Desk& desk) { return desk.grid; }},
    {MenuName::View, "Snap", {Key::S}, [](Desk& desk) { desk.snap = !desk.snap; }, nullptr,
     [](const Desk& desk) { return desk.snap; }},
    {MenuName::View, "Motion", {Key::M}, toggleMotion, nullptr, [](const Desk& desk) { return desk.showMotion; }},
    {MenuName::View, "Pause motion", {Key::Space}, [](Desk& desk) { desk.motion.setPaused(!desk.motion.paused()); },
     [](const Desk& desk) { return desk.showMotion; }, [](const Desk& desk) { return desk.motion.paused(); }},

    {MenuName::Help, "Shortcuts", {Key::F1}, [](Desk& desk) { desk.showShortcuts = true; }},
});

/// Other keys that habit reaches for.
constexpr auto kSecondKeys = std::to_array<std::pair<Shortcut, const char*>>({
    {{Key::Z, true, true}, "Redo"}, {{Key::Backspace}, "Delete"}, {{Key::F5}, "Test drive"}});
// clang-format on

bool pressed(Shortcut shortcut) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool repeats = shortcut.key == Key::Z || shortcut.key == Key::Y;
    return shortcut.key != Key::Unknown && io.KeyCtrl == shortcut.control && io.KeyShift == shortcut.shift &&
           keyPressed(shortcut.key, repeats);
}

void nudge(Desk& desk) {
    const auto axis = [](Key less, Key more) {
        return (keyPressed(more, true) ? 1.0 : 0.0) - (keyPressed(less, true) ? 1.0 : 0.0);
    };
    const road::Vec2 direction{axis(Key::Left, Key::Right), axis(Key::Down, Key::Up)};
    if (direction == road::Vec2{}) return;
    const double step = (desk.snap ? desk.camera.gridStep() : 1) * (ImGui::GetIO().KeyShift ? kLongNudge : 1);
    if (!hasSelection(desk) || desk.map) {
        return desk.camera.lookAt(desk.camera.toMetres(desk.camera.area.centre()) + direction * desk.camera.gridStep());
    }
    desk.document().beginGesture();
    if (desk.falloff > 0 && !desk.hasBends()) {
        model::Grip(desk.document(), desk.document().selection(), desk.falloff)
            .moveBy(desk.document(), direction * step);
    } else {
        model::nudgeSelection(desk.document(), direction * step);
    }
}

}  // namespace

std::string MenuAction::keys() const {
    if (shortcut.key == Key::Unknown) return {};
    return std::string(shortcut.control ? "Ctrl+" : "") + (shortcut.shift ? "Shift+" : "") +
           std::string(input::keyName(shortcut.key));
}

void MenuAction::perform(Desk& desk) const {
    const bool onMap = menu == MenuName::File || menu == MenuName::View || menu == MenuName::Help;
    if (!applies(desk) || (desk.map && !onMap)) return;
    desk.document().endGesture();
    run(desk);
    desk.refresh();
}

std::span<const MenuAction> allCommands() {
    return kCommands;
}

const MenuAction& commandNamed(std::string_view name) {
    return *std::find_if(kCommands.begin(), kCommands.end(),
                         [&](const MenuAction& command) { return command.name == name; });
}

void showMenuItems(Desk& desk, MenuName menu) {
    for (const MenuAction& command : kCommands) {
        const bool ticked = command.ticked != nullptr && command.ticked(desk);
        if (command.menu == menu &&
            ImGui::MenuItem(command.name, command.keys().c_str(), ticked, command.applies(desk))) {
            command.perform(desk);
        }
    }
}

void obeyKeys(Desk& desk) {
    // While a field is typed in, the keys are its own, but for saving.
    if (ImGui::IsAnyItemActive()) {
        if (pressed({Key::S, true})) commandNamed("Save").perform(desk);
        return;
    }
    for (const MenuAction& command : kCommands) {
        if (pressed(command.shortcut)) command.perform(desk);
    }
    for (const auto& [shortcut, name] : kSecondKeys) {
        if (pressed(shortcut)) commandNamed(name).perform(desk);
    }
    nudge(desk);
}

}  // namespace hairpin::editor
