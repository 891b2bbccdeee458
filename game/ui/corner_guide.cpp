#include "game/ui/corner_guide.hpp"

#include <numbers>

namespace hairpin::ui {
namespace {

using road::Corner;

constexpr double kCornerEdgeRadius = 260;
constexpr double kGentlestApex = 170;
constexpr double kLeastTurn = 0.25;
constexpr double kWarningSeconds = 3;
constexpr double kLeastWarning = 90;
constexpr double kReactionSeconds = 0.25;
/// "BRAKE!" shows if this share of the speed's square must go, and braking would end this near the apex or past it.
constexpr double kExcessToWarnOf = 0.15;
constexpr double kApexMargin = 8;
/// A medium corner needs a slide or a lift, a hard one the brakes, and a hairpin also turns back on itself.
constexpr double kMediumRadius = 120;
constexpr double kHardRadius = 62;
constexpr double kHairpinRadius = 46;
constexpr double kHairpinTurn = 2.1;

struct GradeLook {
    std::string_view word;
    gfx::Color color;
    float arrowTurn;
};

constexpr std::array<GradeLook, 4> kGradeLooks{
    {{"EASY", kGood, 0.7F}, {"MEDIUM", kAccent, 1.35F}, {"HARD", gfx::rgb(0xff8a2b), 2.1F}, {"HAIRPIN", kHot, 3.14F}}};

/// Opaque, and edged both light and dark, so that it stands out from red leaves, neon and snow alike.
void drawCornerPlate(Canvas& canvas, gfx::Point centre, bool brake, float opacity) {
    const auto layer = [&](float rim, gfx::Color disc, gfx::Color label) {
        canvas.disc(centre, 44 + rim, faded(disc, opacity));
        canvas.slab({centre.x - 62 - rim, centre.y + 47 - rim, 124 + 2 * rim, 28 + 2 * rim}, faded(label, opacity));
    };
    layer(5, kInk, kInk);
    layer(3, gfx::kWhite, gfx::kWhite);
    layer(0, kInk, brake ? shaded(kHot, -0.25F) : kInk);
}

void drawCornerArrow(Canvas& canvas, gfx::Point centre, float side, const GradeLook& look, float opacity) {
    constexpr int kSteps = 9;
    constexpr float kCurveLength = 40;
    std::array<gfx::Point, kSteps + 2> spine{gfx::Point{0, 18}, gfx::Point{0, 0}};
    for (int i = 0; i < kSteps; ++i) {
        const float angle = side * look.arrowTurn * (static_cast<float>(i) + 0.5F) / kSteps;
        spine[i + 2] = spine[i + 1] + bearing(angle) * (kCurveLength / kSteps);
    }
    const gfx::Point forwards = bearing(side * look.arrowTurn);
    const gfx::Point across{-forwards.y, forwards.x};
    gfx::Point middle = (spine.front() + spine.back() + forwards * 14 + spine[kSteps / 2 + 2]) * (1 / 3.0F);
    for (gfx::Point& point : spine) point = point - middle + centre;
    for (const float rim : {3.0F, 0.0F}) {
        const gfx::Color color = faded(rim > 0 ? kInk : look.color, opacity);
        const gfx::Point neck = spine.back() - forwards * (rim + 0.5F);
        canvas.stroke(spine, 11 + 2 * rim, color);
        canvas.triangle(neck - across * (14 + 2 * rim), neck + across * (14 + 2 * rim),
                        neck + forwards * (18 + 2.7F * rim), color);
    }
}

}  // namespace

CornerGrade gradeOf(const Corner& corner) {
    if (corner.radius < kHairpinRadius && std::abs(corner.turn) > kHairpinTurn) return CornerGrade::Hairpin;
    if (corner.radius < kHardRadius) return CornerGrade::Hard;
    return corner.radius < kMediumRadius ? CornerGrade::Medium : CornerGrade::Easy;
}

CornerGuide::CornerGuide(const road::Road& road) : road_(&road), corners_(findCorners(road, kCornerEdgeRadius)) {
    std::erase_if(corners_, [](const Corner& corner) {
        return corner.radius > kGentlestApex || std::abs(corner.turn) < kLeastTurn;
    });
}

const Corner* CornerGuide::next(const sim::Body& car) const {
    const double here = road_->wrap(car.distance);
    auto corner =
        std::partition_point(corners_.begin(), corners_.end(), [=](const Corner& each) { return each.apex < here; });
    if (corner == corners_.end() && road_->closed) corner = corners_.begin();
    if (corner == corners_.end()) return nullptr;
    const double toEntry = ahead(car, corner->apex) - (corner->apex - corner->from);
    return toEntry < std::max(kLeastWarning, kWarningSeconds * car.speed) ? &*corner : nullptr;
}

void CornerGuide::draw(Canvas& canvas, gfx::Point centre, const sim::Car& car) const {
    const Corner* corner = next(car);
    if (corner == nullptr) return;
    const double toApex = ahead(car, corner->apex);
    const double toEntry = std::max(0.0, toApex - (corner->apex - corner->from));
    const double warning = std::max(kLeastWarning, kWarningSeconds * car.speed);
    const auto opacity = static_cast<float>(road::ramp(toEntry, warning, 0.93 * warning));
    const GradeLook& look = kGradeLooks[static_cast<std::size_t>(gradeOf(*corner))];

    const sim::Grip grip = gripOn(road_->segmentAt(corner->apex).surface, car.handling);
    const double hold = car.handling.steering * grip.steering * (1 + car.handling.slideGain);
    const double excess =
        car.speed * car.speed - hold / (sim::kDriftSeconds * std::abs(sim::pullAt(*road_, corner->apex)));
    const double stopping = excess / (2 * car.handling.braking * grip.braking) + kReactionSeconds * car.speed;
    const bool brake = excess > kExcessToWarnOf * car.speed * car.speed && stopping > toApex - kApexMargin;

    drawCornerPlate(canvas, centre, brake, opacity);
    // The ring empties as the corner comes.
    const auto left = static_cast<float>(toEntry / warning * std::numbers::pi);
    if (left > 0) canvas.arc(centre, 37, 42, -left, left, faded(look.color, opacity));
    drawCornerArrow(canvas, centre, corner->turn > 0 ? 1 : -1, look, opacity);
    canvas.text(brake ? "BRAKE!" : look.word, centre + gfx::Point{0, 69},
                {.size = 24, .color = faded(brake ? gfx::kWhite : look.color, opacity), .align = gfx::Align::Centre});
}

}  // namespace hairpin::ui
