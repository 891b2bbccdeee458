#include <fmt/core.h>

#include <utility>

#include "game/editor/files/file_flow.hpp"
#include "game/editor/gui/widgets.hpp"
#include "game/editor/panels/panels.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor {
namespace {

using road::Track;

constexpr NumberRange kCoordinates{-road::kMaxCoordinate, road::kMaxCoordinate, 0.5F};
constexpr NumberRange kHeights{-road::kMaxCoordinate, road::kMaxCoordinate, 0.1F};
constexpr NumberRange kWidths{road::kMinWidth, road::kMaxWidth, 0.05F, "%.1f m"};

/// `field` edits a copy of the property, and returns whether it changed it.
template <typename Value, typename Field>
void property(Desk& desk, const char* step, Value Track::*member, Field field) {
    Value value = desk.track().*member;
    if (field(value)) model::setProperty(desk.editing(), step, member, value);
}

/// For a value that the point may leave to its neighbours or to the track, which make it `inherited`.
bool ownValueField(const char* label, std::optional<double>& value, double inherited, NumberRange range) {
    ImGui::PushID(label);
    labelled(label);
    bool own = value.has_value();
    bool changed = ImGui::Checkbox("##own", &own);
    tip("Ticked, the point has its own value. Otherwise it follows the rest of the track.");
    ImGui::SameLine();
    double number = value.value_or(std::round(inherited * 10) / 10);
    if (numberField("##value", number, range)) changed = own = true;
    ImGui::PopID();
    if (changed) value = own ? std::optional(number) : std::nullopt;
    return changed;
}

void showHeightAndWidth(Desk& desk, int first) {
    const model::Selection selection = desk.document().selection();
    road::Waypoint point = desk.track().points[first];
    const double height = desk.road() != nullptr ? desk.road()->heightAt(desk.distanceOf(first)) : 0;
    const bool heightChanged = ownValueField("Height", point.height, height, kHeights);
    const bool widthChanged = ownValueField("Width", point.width, desk.track().width, kWidths);
    if (!heightChanged && !widthChanged) return;
    desk.editing().edit(heightChanged ? "Set height" : "Set width", [&](model::Draft& draft) {
        for (const int index : selection) {
            road::Waypoint& edited = draft.track.points[model::anchorOf(draft.track, index)];
            if (heightChanged) edited.height = point.height;
            if (widthChanged) edited.width = point.width;
        }
    });
}

void showFirstSteps(const Desk& desk) {
    heading("Make it yours");
    if (desk.hasBends()) {
        say("This road is a list of bends. Change them in the table under the map.");
    } else {
        say("1.  Drag a white point to reshape the road.");
        say("2.  Click the road or the ground to add one.");
        say("3.  Drag the dots under the map to make hills.");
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
    road::SplineKind spline = desk.track().spline;
    if (!desk.hasBends() && choiceField("Curve", spline, road::kSplineNames)) model::setSpline(desk.document(), spline);
    showScaling(desk);
    property(desk, "Set width", &Track::width, [](double& width) { return numberField("Width", width, kWidths); });
    property(desk, "Set lanes", &Track::lanes,
             [](int& lanes) { return countField("Lanes", lanes, 1, road::kMaxLanes); });
    property(desk, "Set ease", &Track::ease, [](double& ease) {
        return numberField("Ease", ease, {0, road::kMaxEase, 0.2F, "%.0f m"});
    });
}

}  // namespace

void showSelection(Desk& desk) {
    const model::Selection selection = desk.document().selection();
    if (selection.empty()) return showFirstSteps(desk);
    const int index = selection.front();
    const char* kind = desk.hasBends() ? "Bend" : model::isHandle(desk.track(), index) ? "Handle" : "Point";
    heading(selection.size() > 1 ? fmt::format("{} selected", selection.size())
                                 : fmt::format("{} {}, at {:.0f} m", kind, index, desk.distanceOf(index)));
    if (!desk.hasBends()) {
        road::Vec2 position = desk.positionOf(index);
        if (selection.size() == 1) {
            const bool east = numberField("East (x)", position.x, kCoordinates);
            if (numberField("North (y)", position.y, kCoordinates) || east)
                model::setPosition(desk.editing(), index, position);
        }
        showHeightAndWidth(desk, model::anchorOf(desk.track(), index));
    }
    ImGui::Spacing();
    commandButton(desk, "Delete", "Remove the selection");
    ImGui::SameLine();
    commandButton(desk, "Start here", "Put a loop's start line here");
    if (desk.track().spline == road::SplineKind::Bezier) {
        ImGui::SameLine();
        commandButton(desk, "Line up handles", "Make the road smooth again at this anchor");
    }
    ImGui::Spacing();
    say("T drives from here. Ctrl+S saves.", ui::kCool);
}

void showProperties(Desk& desk) {
    static const std::vector<std::string> kThemes = themes::builtInThemes();
    const char* themes = "the theme's";
    property(desk, "Set name", &Track::name, [](std::string& name) { return textField("Name", name); });
    property(desk, "Set author", &Track::author, [](std::string& author) { return textField("Author", author); });
    property(desk, "Set theme", &Track::theme, [](std::string& theme) { return nameField("Theme", theme, kThemes); });
    property(desk, "Set time", &Track::time,
             [&](auto& time) { return choiceField("Time", time, road::kTimeNames, themes); });
    property(desk, "Set weather", &Track::weather,
             [&](auto& weather) { return choiceField("Weather", weather, road::kWeatherNames, themes); });
    property(desk, "Set laps", &Track::laps, [](int& laps) { return countField("Laps", laps, 1, road::kMaxLaps); });
    property(desk, "Set traffic", &Track::traffic,
             [](int& cars) { return countField("Traffic", cars, 0, road::kMaxTraffic); });
    showShape(desk);
}

void showUnderlay(Desk& desk) {
    Underlay& underlay = desk.underlay;
    say("A map or a sketch under the plan, to trace. It is not saved with the track.", kDim);
    if (button("Choose a PNG image")) chooseUnderlay(desk);
    if (!underlay.picture) return;
    ImGui::SameLine();
    if (button("Remove")) underlay = {};
    numberField("East (x)", underlay.centre.x, kCoordinates);
    numberField("North (y)", underlay.centre.y, kCoordinates);
    numberField("Width", underlay.width, {1, road::kMaxRoadLength, 2, "%.0f m"});
    numberField("Opacity", underlay.opacityPercent, {0, 100, 0.5F, "%.0f%%"});
    ImGui::Checkbox("Dragging the plan moves the image", &underlay.followsMouse);
}

}  // namespace hairpin::editor
