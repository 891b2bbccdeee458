#pragma once

#include "game/editor/gui/widgets.hpp"
#include "game/editor/plan/plan_camera.hpp"

namespace hairpin::editor {

/// Draws marks at places on the plan. Sizes are in heights of the lettering, so they don't change with the zoom.
class PlanPen {
public:
    explicit PlanPen(const PlanCamera& camera) : camera_(camera), ink_(*ImGui::GetWindowDrawList()) {}

    ImVec2 at(road::Vec2 position) const {
        const gfx::Point pixel = camera_.toPixels(position);
        return {pixel.x, pixel.y};
    }
    bool sees(road::Vec2 position) const { return camera_.sees(camera_.toPixels(position), em(2)); }
    /// How many metres a size covers.
    double metres(float ems) const { return em(ems) / camera_.pixelsPerMetre(); }

    void line(road::Vec2 from, road::Vec2 to, gfx::Color color, float thickness = 0.08F) const {
        ink_.AddLine(at(from), at(to), packed(color), std::max(1.0F, em(thickness)));
    }
    /// With a dark rim, so that it shows on any road.
    void dot(road::Vec2 position, float radius, gfx::Color color) const {
        ink_.AddCircleFilled(at(position), em(radius + 0.11F), packed(kBackdrop));
        ink_.AddCircleFilled(at(position), em(radius), packed(color));
    }
    void ring(road::Vec2 position, float radius, gfx::Color color) const {
        ink_.AddCircle(at(position), em(radius), packed(color), 0, em(0.14F));
    }
    void square(road::Vec2 position, float radius, gfx::Color color) const {
        const ImVec2 half{em(radius), em(radius)};
        ink_.AddRectFilled(at(position) - half, at(position) + half, packed(color));
    }
    /// `direction` is a unit vector.
    void arrowhead(road::Vec2 point, road::Vec2 direction, float size, gfx::Color color) const {
        const road::Vec2 back = point - direction * metres(size);
        const road::Vec2 across = road::rightOf(direction) * metres(size / 2);
        ink_.AddTriangleFilled(at(point), at(back + across), at(back - across), packed(color));
    }
    void arrow(road::Vec2 from, road::Vec2 direction, float size, gfx::Color color) const {
        line(from, from + direction * metres(size - 0.5F), color, 0.14F);
        arrowhead(from + direction * metres(size), direction, 0.7F, color);
    }
    /// Centred on the position.
    void label(road::Vec2 position, const std::string& words, gfx::Color color) const {
        ink_.AddText(at(position) - ImGui::CalcTextSize(words.c_str()) * 0.5F, packed(color), words.c_str());
    }

private:
    const PlanCamera& camera_;
    ImDrawList& ink_;
};

}  // namespace hairpin::editor
