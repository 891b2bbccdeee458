#include "game/ui/place_hud.hpp"

#include <utility>
#include "road/text/strings.hpp"

namespace hairpin::ui {
namespace {

constexpr double kNameSeconds = 4;
constexpr double kCreditSeconds = 5;

}  // namespace

PlaceHud::PlaceHud(const content::Level& level) : level_(&level) {
    for (const road::PlaceName& name : level.track.names)
        names_.emplace_back(level.road.distanceOfWaypoint(name.at), road::printable(name.text));
    std::ranges::sort(names_);
}

std::string_view PlaceHud::nameFor(double distance, double time) {
    const double place = distance < 0 ? distance : level_->road.wrap(distance);
    const std::ptrdiff_t reached =
        std::partition_point(names_.begin(), names_.end(), [=](const auto& each) { return each.first <= place; }) -
        names_.begin();
    if (std::exchange(reached_, reached) != reached || time < reachedAt_) reachedAt_ = time;
    return reached > 0 && time - reachedAt_ < kNameSeconds ? std::string_view(names_[reached - 1].second) : "";
}

void PlaceHud::draw(Canvas& canvas, const sim::Race& race, const sim::Car& car) {
    constexpr float kWidest = 380;
    const std::string_view name = nameFor(car.distance, race.time());
    if (!name.empty() && !car.finished) {
        const gfx::TextStyle style{.size = 26, .maxWidth = kWidest};
        const float top = canvas.height() - 238;
        canvas.slab({-20, top, std::min(canvas.textWidth(name, style), kWidest) + 130, 38}, kPanel, faded(kPanel, 0));
        canvas.text(name, {28, top + 28}, style);
    }
    if (race.time() > kCreditSeconds && !car.finished) return;
    canvas.text(level_->track.credit, {canvas.width() / 2, canvas.height() - 12},
                {.size = 17, .align = gfx::Align::Centre, .face = gfx::Face::Body, .maxWidth = canvas.width() - 480});
}

}  // namespace hairpin::ui
