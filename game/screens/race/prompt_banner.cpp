#include "game/screens/race/prompt_banner.hpp"

#include <limits>

#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

constexpr double kPromptSeconds = 4;
constexpr double kGoSeconds = 1;

std::string withKeys(std::string text, const PromptBanner::Describe& describe) {
    // In the order of input::Action.
    constexpr std::array<std::string_view, 7> kFields{"{left}",  "{right}", "{throttle}", "{brake}",
                                                      "{slide}", "{boost}", "{rewind}"};
    for (std::size_t action = 0; action < kFields.size(); ++action) {
        const std::string key = "[" + describe(static_cast<input::Action>(action)) + "]";
        for (std::size_t at = 0; (at = text.find(kFields[action], at)) != std::string::npos; at += key.size()) {
            text.replace(at, kFields[action].size(), key);
        }
    }
    return text;
}

}  // namespace

PromptBanner::PromptBanner(const content::Level& level, const PromptBanner::Describe& describe) {
    for (const road::Prompt& prompt : level.track.prompts) {
        // One at the start line is read on the grid.
        const double distance =
            prompt.at > 0 ? level.road.distanceOfWaypoint(prompt.at) : std::numeric_limits<double>::lowest();
        prompts_.emplace_back(distance, withKeys(prompt.text, describe));
    }
    std::sort(prompts_.begin(), prompts_.end());
}

void PromptBanner::update(double distance, double time) {
    const auto next = std::partition_point(prompts_.begin(), prompts_.end(),
                                           [=](const auto& each) { return each.first <= distance; });
    const auto reached = static_cast<std::size_t>(next - prompts_.begin());
    if (reached != reached_) reachedAt_ = time;
    reached_ = reached;
    time_ = time;
}

std::string_view PromptBanner::showing() const {
    return reached_ > 0 && time_ - reachedAt_ < kPromptSeconds ? std::string_view(prompts_[reached_ - 1].second) : "";
}

void PromptBanner::draw(ui::Canvas& canvas) const {
    if (showing().empty()) return;
    const gfx::TextStyle style{
        .size = 26, .align = gfx::Align::Centre, .face = gfx::Face::Body, .outlined = false, .maxWidth = 560};
    const float width = std::min(canvas.textWidth(showing(), style), style.maxWidth) + 40;
    // Above the countdown, and then below the corner guide.
    const gfx::Rect card{(canvas.width() - width) / 2, time_ > kGoSeconds ? 190.0F : 50.0F, width,
                         canvas.paragraphHeight(showing(), style) + 22};
    drawPanel(canvas, card, ui::kAccent);
    canvas.paragraph(showing(), {canvas.width() / 2, card.top + 36}, style);
}

}  // namespace hairpin::screens
