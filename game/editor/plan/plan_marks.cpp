#include "game/editor/plan/plan_marks.hpp"

#include <fmt/format.h>

#include "game/editor/plan/plan_ground.hpp"
#include "game/editor/plan/plan_pen.hpp"

namespace hairpin::editor {
namespace {

using road::Vec2;

/// Points closer than this on screen are drawn small, and without numbers or derived handles.
constexpr float kRoomyEms = 1.8F;

void drawBareCurve(const PlanPen& pen, const road::Path& path, gfx::Color color) {
    for (const road::CubicBezier& piece : path.pieces) {
        ImGui::GetWindowDrawList()->AddBezierCubic(pen.at(piece.start), pen.at(piece.startHandle),
                                                   pen.at(piece.endHandle), pen.at(piece.end), packed(color), em(0.15F),
                                                   16);
    }
}

void drawDerivedHandles(const PlanPen& pen, const road::Path& path) {
    const auto handle = [&](Vec2 anchor, Vec2 end) {
        if (!pen.sees(anchor) || length(end - anchor) < pen.metres(kRoomyEms / 2)) return;
        pen.line(anchor, end, faded(gfx::kWhite, 0.25F));
        pen.square(end, 0.12F, faded(gfx::kWhite, 0.35F));
    };
    for (const road::CubicBezier& piece : path.pieces) {
        handle(piece.start, piece.startHandle);
        handle(piece.end, piece.endHandle);
    }
}

void drawGate(const PlanPen& pen, const Desk& desk, double distance, const char* name, gfx::Color color) {
    const road::Pose pose = desk.outline()->line().poseAt(distance);
    if (!pen.sees(pose.position)) return;
    const Vec2 right = road::rightOf(pose.tangent);
    const double reach = desk.road()->widthAt(distance) / 2 + pen.metres(0.6F);
    pen.line(pose.position - right * reach, pose.position + right * reach, color, 0.2F);
    const auto room = static_cast<float>(0.9 + std::abs(right.x) * ImGui::CalcTextSize(name).x / em(2));
    pen.label(pose.position + right * (reach + pen.metres(room)), name, color);
}

void drawGates(const PlanPen& pen, const Desk& desk) {
    for (const double distance : desk.road()->checkpoints) drawGate(pen, desk, distance, "CP", faded(ui::kGood, 0.7F));
    drawGate(pen, desk, 0, "START", gfx::kWhite);
    if (!desk.track().closed) drawGate(pen, desk, desk.outline()->length(), "FINISH", gfx::kWhite);

    const road::Pose camera = desk.outline()->line().poseAt(desk.previewDistance);
    pen.arrowhead(camera.position + camera.tangent * pen.metres(1.9F), camera.tangent, 1.2F, ui::kCool);
}

void drawFaults(const PlanPen& pen, const Desk& desk) {
    for (const road::Fault& fault : desk.document().faults()) {
        const Vec2 position = desk.road()->positionAt(fault.distance);
        if (!pen.sees(position)) continue;
        const Vec2 badge = position + Vec2{1, 1} * pen.metres(0.95F);
        pen.ring(position, 1.2F, kCaution);
        pen.dot(badge, 0.55F, kCaution);
        pen.label(badge, "!", ui::kInk);
        const ImVec2 reach{em(1.6F), em(1.6F)};
        if (ImGui::IsMouseHoveringRect(pen.at(position) - reach, pen.at(position) + reach)) {
            tip(road::describeFault(fault, desk.track(), *desk.road()));
        }
    }
}

void drawNumber(const PlanPen& pen, const Desk& desk, int index, gfx::Color color) {
    const Vec2 heading = desk.outline() ? desk.outline()->line().poseAt(desk.distanceOf(index)).tangent : road::kNorth;
    const double clear = desk.track().width / 2 + pen.metres(1.1F);
    pen.label(desk.positionOf(index) - road::rightOf(heading) * clear, std::to_string(index), color);
}

void drawPoints(const PlanPen& pen, const Desk& desk) {
    Vec2 lastDrawn{1e30, 0};
    for (int index = 0; index < desk.count(); ++index) {
        const Vec2 position = desk.positionOf(index);
        const bool selected = desk.document().isSelected(index);
        const gfx::Color color = selected ? ui::kCool : gfx::kWhite;
        if (model::isHandle(desk.track(), index)) {
            const Vec2 anchor = desk.positionOf(model::anchorOf(desk.track(), index));
            if (length(position - anchor) < pen.metres(0.5F) || !(pen.sees(anchor) || pen.sees(position))) continue;
            pen.line(anchor, position, faded(ui::kGood, 0.7F));
            pen.square(position, 0.25F, selected ? ui::kCool : ui::kGood);
            continue;
        }
        const double room = length(position - lastDrawn);
        if (!pen.sees(position) || room < pen.metres(selected ? 0.1F : 0.35F)) continue;
        lastDrawn = position;
        if (room > pen.metres(kRoomyEms)) drawNumber(pen, desk, index, selected ? color : kDim);
        if (room > pen.metres(0.8F)) {
            pen.dot(position, selected ? 0.42F : 0.32F, color);
        } else {
            pen.square(position, 0.11F, color);
        }
    }
}

void drawLegend(const PlanCamera& camera) {
    ImDrawList& ink = *ImGui::GetWindowDrawList();
    ImVec2 at{camera.area.left + em(0.5F), camera.area.bottom() - em(1.9F)};
    at.x += plate(at, fmt::format("Grid {:g} m     Radius", camera.gridStep()), kDim).x;
    for (const double radius : {500.0, 120.0, 60.0, 20.0}) {
        const ImVec2 size = plate(at, fmt::format("{:g} m", radius), kDim);
        ink.AddRectFilled(at + ImVec2{0, size.y - em(0.2F)}, at + size, packed(curvatureColor(1 / radius)));
        at.x += size.x;
    }
}

}  // namespace

void drawMarks(const Desk& desk) {
    const PlanPen pen(desk.camera);
    if (desk.outline()) {
        const road::Path& path = desk.outline()->line().path();
        if (!desk.document().valid()) drawBareCurve(pen, path, desk.tool == Tool::Pen ? ui::kGood : ui::kHot);
        if (!desk.hasBends() && desk.track().spline != road::SplineKind::Bezier) drawDerivedHandles(pen, path);
        if (desk.document().valid()) {
            drawGates(pen, desk);
            drawFaults(pen, desk);
        }
    }
    drawPoints(pen, desk);
    drawLegend(desk.camera);
}

void drawStops(const Desk& desk) {
    if (!desk.map) return;
    const PlanPen pen(desk.camera);
    for (std::size_t index = 0; index < desk.map->stops.size(); ++index) {
        pen.dot(desk.map->stops[index], 0.65F, ui::kGood);
        pen.label(desk.map->stops[index], std::to_string(index + 1), ui::kInk);
    }
}

}  // namespace hairpin::editor
