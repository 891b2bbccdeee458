#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <utility>

#include "game/editor/files/theme_list.hpp"
#include "game/editor/files/underlay.hpp"
#include "game/editor/gui/widgets.hpp"
#include "game/editor/panels/key_field.hpp"
#include "game/editor/panels/panels.hpp"
#include "road/track/simplify_track.hpp"

namespace hairpin::editor {
namespace {

constexpr NumberRange kCoordinates{-road::kMaxCoordinate, road::kMaxCoordinate, 0.5F};

/// The keys of the track that are shown in a place of their own. All others head the Track tab.
constexpr std::array<std::string_view, 4> kRoadKeys{"width", "lanes", "ease", "banking"};
constexpr std::array<std::string_view, 4> kKeysShownApart{"closed", "spline", "seed", "author_lap"};

/// A position is that of one point. Any other key is shown for the first anchor, and set for all that are selected.
void showPointKeys(Desk& desk, const model::Selection& selection) {
    for (const road::Key<road::Waypoint>& key : road::keysOf(road::Waypoint{})) {
        const bool position = key.name == "x" || key.name == "y";
        if (position && selection.size() > 1) continue;
        const int index = position ? selection.front() : model::anchorOf(desk.track(), selection.front());
        road::Waypoint point = desk.track().points[index];
        KeyFieldOptions options;
        if (key.name == "height" && desk.road()) options.inherited = desk.road()->heightAt(desk.distanceOf(index));
        if (key.name == "bank" && desk.road())
            options.inherited = std::atan(desk.road()->bankAt(desk.distanceOf(index))) * 180 / std::numbers::pi;
        if (!keyField(desk, key, point, options)) continue;
        if (position) {
            model::setPosition(desk.editing(), index, point.position);
            continue;
        }
        if (key.name == "height" && point.height) {
            model::Document& document = desk.editing();
            desk.grip().levelAt(document, *point.height);
            continue;
        }
        desk.editing().edit("Set " + std::string(key.name), [&](model::Draft& draft) {
            for (const int i : selection) key.set(draft.track.points[model::anchorOf(draft.track, i)], key.get(point));
        });
    }
}

void showShaping(Desk& desk) {
    heading(desk.document().selection().empty() ? "Shape the whole road" : "Shape");
    const auto row = [&](std::initializer_list<std::pair<const char*, const char*>> buttons) {
        for (const auto& [name, explanation] : buttons) {
            commandButton(desk, name, explanation);
            ImGui::SameLine(0, em(0.25F));
        }
        ImGui::NewLine();
    };
    row({{"Straighten", "An exact line through the selection, or a curve again"},
         {"Arc", "Part of a circle, through three or more points"},
         {"Smooth", "Ease out kinks and bumps"},
         {"Mirror", "Turn each bend the other way"}});
    row({{"Rotate left", "By 15 degrees"}, {"Rotate right", "By 15 degrees"}, {"Simplify", "Leave few points"}});
    numberField("Within", desk.simplifyWithin, {road::kSimplifyRange.min, road::kSimplifyRange.max, 0.02F});
    tip("How far simplifying may move the road");
    numberField("Falloff", desk.falloff, {0, 1000, 1, "%.0f m"});
    tip("How much road on each side follows a point that is moved or raised");
}

void showFirstSteps(const Desk& desk) {
    if (desk.tool == Tool::Pen) {
        heading("Draw the road");
        say("Click its points in order, or hold the button and draw.");
        say("End on the first point to close a loop. Esc leaves a stage.");
        return;
    }
    heading("Make it yours");
    if (desk.hasBends()) {
        say("This road is a list of bends. Change them in the table under the map.");
    } else {
        say("1.  Drag a white point to reshape the road.");
        say("2.  Click the road or the ground to add one.");
        say("3.  Drag the dots under the map to make hills.");
        say("4.  Right-click the road for tunnels and jumps.");
    }
    ImGui::Spacing();
    say("T drives it, and Esc comes back.", ui::kCool);
    say("Ctrl+S saves it among your levels.", ui::kCool);
    ImGui::Spacing();
    say("The Track tab has its name, theme and weather.", kDim);
}

void showScaling(Desk& desk) {
    if (!desk.outline()) return;
    double length = desk.outline()->length();
    const double before = length;
    ImGui::InputDouble(labelled("Length").c_str(), &length, 0, 0, "%.0f m");
    tip("Type a length, and the whole track is scaled to it");
    // The field's text lives on only while it is active, so what was typed is kept for when it ends.
    float& typed = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("typed length"));
    if (length != before) typed = static_cast<float>(length);
    if (ImGui::IsItemDeactivatedAfterEdit() && typed > 0) {
        const double wanted =
            std::clamp<double>(std::exchange(typed, 0), road::kMinRoadLength + 1, road::kMaxRoadLength - 1);
        desk.wantsFit = model::scale(desk.document(), wanted / before);
    }
}

void showShape(Desk& desk) {
    heading("Road");
    commandButton(desk, "Closed loop", "A circuit, or else a stage from the first point to the last");
    ImGui::SameLine();
    commandButton(desk, "Reverse", "Drive it the other way");
    if (!desk.hasBends()) showTrackKey(desk, "spline");
    showScaling(desk);
    for (const std::string_view name : kRoadKeys) showTrackKey(desk, name);
}

}  // namespace

void showSelection(Desk& desk) {
    const model::Selection selection = desk.document().selection();
    if (const std::optional<model::ObjectId> object = desk.chosenObject()) return showObject(desk, *object);
    if (selection.empty() || desk.tool == Tool::Pen) {
        showFirstSteps(desk);
        if (!desk.hasBends() && desk.tool != Tool::Pen) showShaping(desk);
        return;
    }
    const int index = selection.front();
    const char* kind = desk.hasBends() ? "Bend" : model::isHandle(desk.track(), index) ? "Handle" : "Point";
    heading(selection.size() > 1 ? fmt::format("{} selected", selection.size())
                                 : fmt::format("{} {}, at {:.0f} m", kind, index, desk.distanceOf(index)));
    if (!desk.hasBends()) showPointKeys(desk, selection);
    ImGui::Spacing();
    commandButton(desk, "Delete", "Remove the selection");
    ImGui::SameLine();
    commandButton(desk, "Start here", "Put a loop's start line here");
    if (desk.track().spline == road::SplineKind::Bezier) {
        ImGui::SameLine();
        commandButton(desk, "Line up handles", "Make the road smooth again at this anchor");
    }
    if (!desk.hasBends()) showShaping(desk);
}

void showProperties(Desk& desk) {
    if (ImGui::IsWindowAppearing()) desk.themeNames = themesOnOffer(desk.document().file());
    for (const road::KeyInfo& key : road::keysOf(desk.track())) {
        const bool apart = std::ranges::count(kRoadKeys, key.name) + std::ranges::count(kKeysShownApart, key.name) > 0;
        if (!apart) showTrackKey(desk, key.name);
    }
    showShape(desk);
}

void showUnderlay(Desk& desk) {
    Underlay& underlay = desk.underlay;
    say("A map or a sketch under the plan, to trace. It is remembered on this computer, and is no part of the track.",
        kDim);
    if (button("Choose a PNG or JPEG")) chooseUnderlay(desk);
    if (underlay.image.empty()) return;
    ImGui::SameLine();
    if (button("Remove")) underlay = {};
    numberField("East (x)", underlay.centre.x, kCoordinates);
    numberField("North (y)", underlay.centre.y, kCoordinates);
    numberField("Width", underlay.width, {1, road::kMaxRoadLength, 2, "%.0f m"});
    numberField("Turn", underlay.degrees, {-180, 180, 0.25F, "%.1f°"});
    numberField("Opacity", underlay.opacityPercent, {0, 100, 0.5F, "%.0f%%"});
    ImGui::Checkbox("Dragging the plan moves the image", &underlay.followsMouse);
}

}  // namespace hairpin::editor
