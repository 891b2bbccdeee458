#include "game/screens/career/career_map.hpp"

#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/star.hpp"
#include "game/world/art_painter.hpp"
#include "road/math/random.hpp"
#include "road/spline/catmull_rom.hpp"

namespace hairpin::screens {
namespace {

using gfx::Point;

constexpr float kChapterWidth = 960;
constexpr float kHorizon = 232;
/// The road winds between these heights on the page.
constexpr float kFarRow = 318;
constexpr float kNearRow = 424;
constexpr float kStopMargin = 125;
constexpr float kStopRadius = 23;
constexpr int kStepsPerLeg = 18;
constexpr int kPropsTried = 230;

float middleOf(std::size_t chapter) {
    return (static_cast<float>(chapter) + 0.5F) * kChapterWidth;
}

/// Without depth, as on a painted map.
void drawFlat(ui::Canvas& canvas, const themes::Artwork& artwork, Point foot, Point scale,
              const world::Tint& tint = {}) {
    world::paintFlat(canvas.list(), artwork, canvas.toPixels(foot), scale * canvas.scale(), tint);
}

std::vector<const themes::Artwork*> countryOf(const themes::Theme& theme) {
    std::vector<const themes::Artwork*> all;
    for (const themes::RunRecipe& run : theme.runs) {
        for (const themes::Row& row : run.rows) {
            for (const std::string& kind : row.kinds) {
                for (const themes::Artwork& artwork : theme.kinds.at(kind)) {
                    const bool stands =
                        artwork.right - artwork.left < 2.5F * artwork.top && artwork.depth < 3 * artwork.top;
                    if (!row.floats && stands) all.push_back(&artwork);
                }
            }
        }
    }
    return all;
}

gfx::Color groundOf(const themes::Theme& theme) {
    return lit(theme.palette.ground, theme.sky.light);
}

}  // namespace

CareerMap::CareerMap(const LoadedCareer& loaded) : loaded_(loaded) {
    layRoad();
    for (std::size_t chapter = 0; chapter < loaded.themes.size(); ++chapter) plant(chapter);
    std::ranges::sort(props_, {}, [](const Prop& prop) { return prop.foot.y; });
}

void CareerMap::layRoad() {
    const std::vector<career::Event>& events = loaded_.career->events;
    std::vector<road::Vec2> stops{{-kChapterWidth, kNearRow}};
    road::Random random(events.size());
    for (auto first = events.begin(); first != events.end();) {
        const auto end = std::find_if(first, events.end(),
                                      [&](const career::Event& each) { return each.chapter != first->chapter; });
        const auto count = static_cast<int>(end - first);
        for (int i = 0; i < count; ++i) {
            const double share = count > 1 ? i / (count - 1.0) : 0.5;
            stops.push_back(
                {middleOf(first->chapter) + (share - 0.5) * (kChapterWidth - 2 * kStopMargin),
                 (count - i) % 2 == 1 ? kFarRow + random.between(0, 26) : kNearRow - random.between(0, 26)});
        }
        first = end;
    }
    stops.push_back({stops.back().x + 2 * kChapterWidth, kFarRow});
    const road::Path path = catmullRomPath(stops, road::KnotSpacing::Centripetal, false);
    for (int step = 0; step <= path.count() * kStepsPerLeg; ++step) {
        const road::Vec2 at = path.point(static_cast<double>(step) / kStepsPerLeg);
        road_.push_back({static_cast<float>(at.x), static_cast<float>(at.y)});
    }
}

void CareerMap::plant(std::size_t chapter) {
    const themes::Theme& theme = *loaded_.themes[chapter];
    const auto tryProp = [&](const themes::Artwork& artwork, Point foot, float height) {
        const float scale = height / std::max(artwork.top, 0.1F);
        const auto covers = [&](Point at) {
            constexpr float kClear = 24;
            return at.x > foot.x + artwork.left * scale - kClear && at.x < foot.x + artwork.right * scale + kClear &&
                   at.y > foot.y - height - kClear && at.y < foot.y + kClear;
        };
        if (std::ranges::none_of(road_, covers)) props_.push_back({&artwork, foot, scale});
    };
    tryProp(theme.kinds.at("landmark").front(), {middleOf(chapter) + 60, kHorizon + 46}, 120);
    const std::vector<const themes::Artwork*> country = countryOf(theme);
    road::Random random(chapter);
    const float from = chapter == 0 ? -1.2F : -0.5F;
    const float to = chapter + 1 == loaded_.themes.size() ? 1.2F : 0.5F;
    for (int i = 0; static_cast<float>(i) < kPropsTried * (to - from) && !country.empty(); ++i) {
        const themes::Artwork& artwork = *country[random.below(static_cast<int>(country.size()))];
        const auto nearness = static_cast<float>(random.unit());
        const Point foot{middleOf(chapter) + kChapterWidth * static_cast<float>(random.between(from, to)),
                         kHorizon + 8 + 330 * nearness};
        // Tall things are not to scale, or they would hide the rest.
        tryProp(artwork, foot, std::min(13 * std::sqrt(artwork.top), 70.0F) * (0.7F + 0.7F * nearness));
    }
}

Point CareerMap::stopOf(std::size_t event) const {
    return road_[(event + 1) * kStepsPerLeg];
}

void CareerMap::follow(std::size_t event, double seconds) {
    marker_ = ui::approach(marker_, static_cast<float>(event), 9, seconds);
    view_ = ui::approach(view_, middleOf(loaded_.career->events[event].chapter), 6, seconds);
}

std::optional<std::size_t> CareerMap::eventAt(Point pixel) const {
    for (std::size_t event = 0; event < loaded_.career->events.size(); ++event) {
        const Point away = shown(stopOf(event)) - pixel * (1 / pixelsPerUnit_);
        if (std::hypot(away.x, away.y) < 1.7F * kStopRadius) return event;
    }
    return std::nullopt;
}

void CareerMap::drawSky(ui::Canvas& canvas) const {
    constexpr float kUnitsPerBackdropMetre = 4.6F;
    const float place = std::clamp(view_ / kChapterWidth - 0.5F, 0.0F, static_cast<float>(loaded_.themes.size() - 1));
    const themes::Sky& left = loaded_.themes[static_cast<std::size_t>(place)]->sky;
    const themes::Sky& right = loaded_.themes[static_cast<std::size_t>(std::ceil(place))]->sky;
    const auto band = [&](std::size_t index) {
        return mix(left.gradient[index], right.gradient[index], place - std::floor(place));
    };
    for (std::size_t i = 0; i < 3; ++i)
        canvas.rect({0, kHorizon * static_cast<float>(i) / 3, canvas.width(), kHorizon / 3 + 1}, band(i), band(i + 1));
    // One country's hills sink as the next one's rise.
    const themes::Theme& theme = *loaded_.themes[std::lround(place)];
    const float risen = 1 - 2 * std::abs(place - std::round(place));
    for (const themes::BackdropLayer& layer : theme.backdrop) {
        const float period = layer.period * kUnitsPerBackdropMetre;
        const float first = -std::fmod(0.15F * layer.rate * view_, period) - period;
        for (int copy = 0; period > 1 && first + period * static_cast<float>(copy) < canvas.width() + period; ++copy)
            drawFlat(canvas, layer.artwork, {first + period * static_cast<float>(copy), kHorizon + 1},
                     {kUnitsPerBackdropMetre, kUnitsPerBackdropMetre * risen}, {theme.sky.haze, layer.haze});
    }
}

void CareerMap::drawGround(ui::Canvas& canvas) const {
    constexpr float kStrip = 4;
    constexpr float kBorder = 0.09F;
    const auto last = static_cast<float>(loaded_.themes.size() - 1);
    for (int strip = 0; static_cast<float>(strip) * kStrip < canvas.width(); ++strip) {
        const float x = static_cast<float>(strip) * kStrip;
        const float place = std::clamp((x - middle_ + view_) / kChapterWidth - 0.5F, 0.0F, last);
        const themes::Theme& left = *loaded_.themes[static_cast<std::size_t>(place)];
        const themes::Theme& right = *loaded_.themes[static_cast<std::size_t>(std::ceil(place))];
        const float share = road::ramp(place - std::floor(place), 0.5F - kBorder, 0.5F + kBorder);
        const gfx::Color ground = mix(groundOf(left), groundOf(right), share);
        canvas.rect({x, kHorizon, kStrip, 110}, mix(ground, mix(left.sky.haze, right.sky.haze, share), 0.4F), ground);
        canvas.rect({x, kHorizon + 110, kStrip, canvas.height() - kHorizon - 110}, ground, shaded(ground, -0.35F));
    }
}

void CareerMap::drawRoad(ui::Canvas& canvas) {
    visibleRoad_.clear();
    for (const Point place : road_) {
        if (std::abs(place.x - view_) < middle_ + kChapterWidth / 4) visibleRoad_.push_back(shown(place));
    }
    canvas.stroke(visibleRoad_, 31, faded(ui::kInk, 0.3F));
    canvas.stroke(visibleRoad_, 25, gfx::kWhite);
    canvas.stroke(visibleRoad_, 20, gfx::rgb(0x4d5270));
    for (std::size_t i = 0; i + 1 < road_.size(); i += 2) {
        if (std::abs(road_[i].x - view_) < middle_ + kChapterWidth / 4)
            canvas.stroke(std::array{shown(road_[i]), shown(road_[i + 1])}, 2, faded(gfx::kWhite, 0.8F));
    }
}

void CareerMap::drawGate(ui::Canvas& canvas, std::size_t chapter, int lacking) const {
    const float border = static_cast<float>(chapter) * kChapterWidth + 45;
    const Point at =
        shown(*std::ranges::min_element(road_, {}, [=](Point place) { return std::abs(place.x - border); }));
    if (lacking == 0) return;
    for (int stripe = 0; stripe < 6; ++stripe)
        canvas.rect({at.x - 5, at.y - 27 + 9 * static_cast<float>(stripe), 10, 9},
                    stripe % 2 == 0 ? ui::kHot : gfx::kWhite);
    canvas.slab({at.x - 38, at.y - 66, 80, 34}, ui::kInk);
    ui::drawStar(canvas, {at.x - 18, at.y - 48}, 10, true);
    canvas.text(ui::Label("{}", loaded_.career->chapters[chapter].stars), {at.x - 2, at.y - 40}, {.size = 24});
}

void CareerMap::drawStop(ui::Canvas& canvas, const career::Progress& progress, std::size_t index, bool chosen) const {
    const career::Event& event = loaded_.career->events[index];
    const Point at = shown(stopOf(index));
    const bool open = progress.isOpen(*loaded_.career, event);
    const career::Stars stars = progress.of(event);
    const gfx::Color rim = chosen ? ui::kAccent : open ? gfx::kWhite : gfx::rgb(0x59607f);
    const float radius = event.traits().lead ? 1.35F * kStopRadius : kStopRadius;
    if (event.traits().lead) {
        canvas.rect({at.x - radius - 4, at.y - radius - 4, 2 * radius + 8, 2 * radius + 8}, rim);
        loaded_.drawPortrait(canvas, event.chapter, {at.x - radius, at.y - radius, 2 * radius, 2 * radius});
        if (!open) canvas.rect({at.x - radius, at.y - radius, 2 * radius, 2 * radius}, faded(ui::kInk, 0.55F));
    } else {
        canvas.disc(at, radius + 4, rim);
        canvas.disc(at, radius, !open ? ui::kInk : stars.any() ? gfx::rgb(0x1f6fd0) : ui::kHot);
        const auto first = std::ranges::find(loaded_.career->events, event.chapter, &career::Event::chapter);
        if (open)
            canvas.text(ui::Label("{}", &event - &*first + 1), at + Point{-1, 10},
                        {.size = 29, .align = gfx::Align::Centre});
    }
    if (!open) return ui::drawPadlock(canvas, at, 26, ui::kMuted);
    for (std::size_t goal = 0; goal < event.goals.size(); ++goal) {
        const float across = static_cast<float>(goal) - static_cast<float>(event.goals.size() - 1) / 2;
        ui::drawStar(canvas, at + Point{23 * across, radius + 15 - 4 * std::abs(across)}, 10, stars[goal]);
    }
}

void CareerMap::draw(ui::Canvas& canvas, const career::Progress& progress, std::size_t chosen, double clock) {
    middle_ = canvas.width() / 2;
    pixelsPerUnit_ = canvas.scale();
    const auto inView = [this](Point place) { return std::abs(place.x - view_) < middle_ + kStopMargin; };
    drawSky(canvas);
    drawGround(canvas);
    drawRoad(canvas);
    for (const Prop& prop : props_) {
        if (inView(prop.foot)) drawFlat(canvas, *prop.artwork, shown(prop.foot), {prop.scale, prop.scale});
    }
    const career::Career& career = *loaded_.career;
    for (std::size_t chapter = 1; chapter < career.chapters.size(); ++chapter)
        drawGate(canvas, chapter, progress.lacking(career, career.chapters[chapter]));
    for (std::size_t event = 0; event < career.events.size(); ++event) {
        if (inView(stopOf(event))) drawStop(canvas, progress, event, event == chosen);
    }
    const float step = (marker_ + 1) * kStepsPerLeg;
    const auto before = static_cast<std::size_t>(step);
    const Point at = shown(road_[before] + (road_[before + 1] - road_[before]) * (step - std::floor(step)));
    const float top = at.y - 52 - 4 * static_cast<float>(std::sin(5 * clock));
    ui::drawArrow(canvas, {at.x, top}, {0, 17}, ui::kInk);
    ui::drawArrow(canvas, {at.x, top}, {0, 12}, ui::kAccent);
}

}  // namespace hairpin::screens
