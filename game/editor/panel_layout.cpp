#include "game/editor/panel_layout.hpp"

#include <cmath>

#include "game/editor/gui/look.hpp"

namespace hairpin::editor {
namespace {

constexpr float kToolbarEms = 2.6F;
constexpr float kStatusEms = 2;
constexpr float kSideEms = 25;
constexpr float kProfileEms = 11;

}  // namespace

PanelLayout::PanelLayout(gfx::Point windowSize) {
    const auto [width, height] = windowSize;
    const auto measure = [&](float ems, float most) {
        return std::floor(std::min(ems * fontSizeFor(windowSize), most));
    };
    const float top = measure(kToolbarEms, height / 4);
    const float bottom = height - measure(kStatusEms, height / 4);
    const float sideLeft = width - measure(kSideEms, width / 2);
    const float split = bottom - measure(kProfileEms, height / 3);
    toolbar = {0, 0, width, top};
    plan = {0, top, sideLeft, split - top};
    profiles = {0, split, sideLeft, bottom - split};
    side = {sideLeft, top, width - sideLeft, bottom - top};
    status = {0, bottom, width, height - bottom};
}

}  // namespace hairpin::editor
