#include "game/editor/panels/graphs.hpp"

#include <fmt/format.h>

#include <numbers>
#include "game/ui/label.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor {
namespace {

constexpr double kHeightRoom = 15;
constexpr double kWidthRoom = 6;
constexpr double kKilometresAnHour = 3.6;
constexpr double kPerKilometre = 1000;
constexpr double kShortestShown = 50;
constexpr double kChartZoomPerNotch = 0.75;

/// Grown by `room` each way, and out to even numbers so that the middle is a whole one.
ChartSpan withRoom(ChartSpan span, double room) {
    return {2 * std::floor((span.low - room) / 2), 2 * std::ceil((span.high + room) / 2)};
}

double valueOf(const road::Road& road, Graph profile, double distance) {
    if (profile == Graph::Bank) return std::atan(road.bankAt(distance)) * 180 / std::numbers::pi;
    return profile == Graph::Height ? road.heightAt(distance) : road.widthAt(distance);
}

}  // namespace

ChartSpan Graphs::distances(const road::Road& road) const {
    return {shown_.low * road.length(), shown_.high * road.length()};
}

double Graphs::knobDistance(int index, Graph profile) const {
    if (!desk_.hasBends()) return desk_.distanceOf(index);
    return desk_.outline()->distanceOfPlace(index + (profile == Graph::Height ? 1.0 : 0.5));
}

std::optional<int> Graphs::showKnobs(const Chart& chart, const road::Road& road, Graph profile) const {
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    std::optional<int> nearest;
    float nearestGap = em(0.9F);
    float lastX = -FLT_MAX;
    const ChartSpan shown = distances(road);
    for (int index = 0; index < desk_.count(); ++index) {
        const double distance = knobDistance(index, profile);
        if (model::isHandle(desk_.track(), index) || distance < shown.low || distance > shown.high + 1) continue;
        const ImVec2 knob = chart.at(distance, valueOf(road, profile, distance));
        const bool selected = desk_.document().isSelected(index);
        if (knob.x - lastX < em(selected ? 0.1F : 0.7F)) continue;
        lastX = knob.x;
        const ImVec2 away = knob - ImGui::GetMousePos();
        if (const float gap = std::hypot(away.x, away.y); gap < nearestGap) {
            nearestGap = gap;
            nearest = index;
        }
        ink.AddCircleFilled(knob, em(selected ? 0.4F : 0.3F), packed(selected ? ui::kCool : gfx::kWhite));
    }
    return ImGui::IsItemHovered() ? nearest : std::nullopt;
}

void Graphs::setValue(const road::Road& road, Graph profile, double value) {
    const int index = *dragged_;
    if (profile == Graph::Width) value = std::clamp(value, road::kMinWidth, road::kMaxWidth);
    value = desk_.snap ? std::round(value) : std::round(value * 10) / 10;
    if (desk_.hasBends()) {
        road::Bend bend = desk_.track().bends[index];
        if (profile == Graph::Width) bend.width = value;
        if (profile == Graph::Bank) bend.bank = value;
        if (profile == Graph::Height)
            bend.rise = std::round((value - road.heightAt(desk_.distanceOf(index))) * 10) / 10;
        model::setBend(desk_.editing(), index, bend);
    } else if (profile == Graph::Height) {
        desk_.grip().raiseBy(desk_.document(), value - valueAtPress_);
    } else {
        const auto key = profile == Graph::Width ? &road::Waypoint::width : &road::Waypoint::bank;
        desk_.editing().edit(profile == Graph::Width ? "Set width" : "Set bank", [&](model::Draft& draft) {
            for (const int each : draft.selection) draft.track.points[model::anchorOf(draft.track, each)].*key = value;
        });
    }
}

void Graphs::scrubAndZoom(const Chart& chart, const road::Road& road) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive() && !dragged_) desk_.previewDistance = chart.distanceAt(io.MousePos.x);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const double pivot = chart.distanceAt(io.MousePos.x) / road.length();
        const double least = kShortestShown / road.length() / (shown_.high - shown_.low);
        const double factor = std::max(std::pow(kChartZoomPerNotch, io.MouseWheel), least);
        shown_ = {std::max(0.0, road::mix(pivot, shown_.low, factor)),
                  std::min(1.0, road::mix(pivot, shown_.high, factor))};
    }
    if (ImGui::IsItemHovered() && desk_.hint.empty()) desk_.hint = "Click or drag: move the preview     Wheel: zoom";
    for (const road::Fault& fault : desk_.document().faults()) chart.markDistance(fault.distance, kCaution);
    chart.markDistance(desk_.previewDistance, ui::kCool);
}

void Graphs::showDraggable(const road::Road& road, Graph profile) {
    const bool heights = profile == Graph::Height;
    const char* unit = profile == Graph::Bank ? "°" : "m";
    const Chart::Series series = [&](int index) { return valueOf(road, profile, index * road.segmentLength); };
    if (!dragged_) values_ = withRoom(Chart::spanOf(road, series), profile == Graph::Width ? kWidthRoom : kHeightRoom);
    const Chart chart(road, distances(road), values_);
    chart.drawAxes(unit);
    chart.plot(series, heights ? ui::kGood : ui::kAccent, profile != Graph::Bank);
    chart.caption(fmt::format("{:.1f} {} at the preview", valueOf(road, profile, desk_.previewDistance), unit));

    const std::optional<int> knob = showKnobs(chart, road, profile);
    if (knob)
        desk_.hint = heights                  ? "Drag up or down: make a hill or a dip"
                     : profile == Graph::Bank ? "Drag up: lean into a right-hand bend     Down: into a left-hand one"
                                              : "Drag up or down: widen or narrow the road";
    if (ImGui::IsItemActivated() && knob) {
        dragged_ = knob;
        desk_.document().beginGesture();
        valueAtPress_ = valueOf(road, profile, knobDistance(*knob, profile));
        if (!desk_.document().isSelected(*knob)) desk_.choose(*knob);
    }
    if (dragged_ && keyPressed(input::Key::Escape)) desk_.document().cancelGesture();
    if (!ImGui::IsItemActive() || !desk_.document().inGesture()) dragged_.reset();
    scrubAndZoom(chart, road);
    if (dragged_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2) && ImGui::GetIO().MouseDelta.y != 0) {
        setValue(road, profile, chart.valueAt(ImGui::GetMousePos().y));
    }
}

void Graphs::showCurvature(const road::Road& road) {
    const Chart::Series raw = [&](int index) { return road.segment(index).rawCurvature * kPerKilometre; };
    const Chart::Series eased = [&](int index) { return road.segment(index).curvature * kPerKilometre; };
    const ChartSpan span = Chart::spanOf(road, eased);
    // A cusp in the raw curvature would flatten all else, so the scale is the eased one's, with some to spare.
    const double reach = std::ceil(1.5 * std::max({-span.low, span.high, 1.0}));
    const Chart chart(road, distances(road), {-reach, reach});
    chart.drawAxes("/km");
    chart.plot(raw, kDim, false);
    chart.plot(eased, ui::kAccent, false);
    const double here = road.curvatureAt(desk_.previewDistance);
    const std::string bend = std::abs(here) < 1e-4
                                 ? "straight"
                                 : fmt::format("{:.0f} m {}", 1 / std::abs(here), here > 0 ? "right" : "left");
    chart.caption("Grey raw, yellow eased.  Preview: " + bend);
    scrubAndZoom(chart, road);
}

void Graphs::showSpeed(const road::Road& road) {
    desk_.measurePace();
    const model::Pace* pace = desk_.pace();
    if (pace == nullptr) return say("The computer drives the road when you let go.", kDim);
    const Chart::Series speeds = [&](int index) { return pace->speeds[road.wrapIndex(index)] * kKilometresAnHour; };
    const Chart chart(road, distances(road), {0, 20 * std::ceil(Chart::spanOf(road, speeds).high / 20 + 0.5)});
    chart.drawAxes("km/h");
    chart.plot(speeds, ui::kHot, true);
    chart.caption(fmt::format("AI lap {}.  {:.0f} km/h at the preview", ui::clockLabel(pace->lapTime).view(),
                              speeds(road.indexAt(desk_.previewDistance))));
    scrubAndZoom(chart, road);
}

void Graphs::show(Graph profile) {
    desk_.refresh();
    // An edit replaces the level, and this one must last until the chart is done.
    const std::shared_ptr<const content::Level> level = desk_.document().level();
    if (!level || !desk_.outline()) return say("There is no road to show.", kDim);
    if (profile == Graph::Curvature) return showCurvature(level->road);
    if (profile == Graph::Speed) return showSpeed(level->road);
    showDraggable(level->road, profile);
}

}  // namespace hairpin::editor
