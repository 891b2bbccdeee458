#include <array>

#include "road/map/map_parts.hpp"

namespace hairpin::road {
namespace {

constexpr int kMostPlanSteps = 2500;
constexpr double kPlanPadding = 64;
constexpr double kLabelSpacing = 19;
constexpr std::size_t kMostPlanLabels = 150;
constexpr int kDirectionArrows = 8;

/// A kind of section, shown as a colour on the road or beside it.
struct Marking {
    std::string_view name;
    std::string_view color;
    bool (*applies)(const Segment&, double side) = nullptr;
    bool beside = false;
};

constexpr std::array kMarkings{
    Marking{"dirt", "#c98f4e", [](const Segment& s, double) { return s.surface == Surface::Dirt; }},
    Marking{"ice", "#86e6ff", [](const Segment& s, double) { return s.surface == Surface::Ice; }},
    Marking{"tunnel", "#7a68d8", [](const Segment& s, double) { return s.structure == Structure::Tunnel; }},
    Marking{"bridge", "#ff9440", [](const Segment& s, double) { return s.structure == Structure::Bridge; }},
    Marking{"barrier", "#ff8fc7", [](const Segment& s, double side) { return s.edge(side) == Edge::Barrier; }, true},
    Marking{"cliff", "#a58468", [](const Segment& s, double side) { return s.edge(side) == Edge::Cliff; }, true},
    Marking{"water", "#2f8cff", [](const Segment& s, double side) { return s.edge(side) == Edge::Water; }, true},
    Marking{"drop", "#e8524a", [](const Segment& s, double side) { return s.edge(side) == Edge::Drop; }, true},
    Marking{"hillside", "#6fae4e", [](const Segment& s, double side) { return s.edge(side) == Edge::Hillside; }, true},
    Marking{"quay", "#35c4c0", [](const Segment& s, double side) { return s.edge(side) == Edge::Quay; }, true},
};

/// A place on the road as it lies on the page.
struct Station {
    Vec2 centre;
    Vec2 ahead;
    double halfWidth = 0;

    /// `side` is -1 for the left edge and 1 for the right.
    Vec2 beside(double side, double beyond = 0) const {
        return centre + Vec2{-ahead.y, ahead.x} * (side * (halfWidth + beyond));
    }
};

class PlanPainter {
public:
    PlanPainter(SvgCanvas& canvas, SvgBox area, const MapSubject& subject)
        : canvas_(canvas), area_(area), subject_(subject), road_(subject.road) {
        Vec2 low = road_.endPosition;
        Vec2 high = low;
        for (const Segment& segment : road_.segments) {
            const Vec2 place = segment.position;
            low = {std::min(low.x, place.x - segment.width), std::min(low.y, place.y - segment.width)};
            high = {std::max(high.x, place.x + segment.width), std::max(high.y, place.y + segment.width)};
        }
        middle_ = lerp(low, high, 0.5);
        scale_ = std::min((area.width - 2 * kPlanPadding) / (high.x - low.x),
                          (area.height - 2 * kPlanPadding) / (high.y - low.y));
    }

    /// The grid lies on round coordinates, so that it helps in placing points.
    void drawGridAndScale() {
        const double step = roundStep(70 / scale_);
        const Vec2 reach = Vec2{area_.width - kPlanPadding, area_.height - kPlanPadding} / (2 * scale_);
        for (double i = std::ceil((middle_.x - reach.x) / step); i * step < middle_.x + reach.x; ++i) {
            const double x = onPage({i * step, 0}).x;
            canvas_.line({x, area_.top}, {x, area_.bottom()}, ink::kGrid, 1);
            canvas_.text({x + 4, area_.top + 12}, std::to_string(std::llround(i * step)), {.size = 10});
        }
        for (double i = std::ceil((middle_.y - reach.y) / step); i * step < middle_.y + reach.y; ++i) {
            const double y = onPage({0, i * step}).y;
            canvas_.line({area_.left, y}, {area_.right(), y}, ink::kGrid, 1);
            canvas_.text({area_.left + 6, y - 8}, std::to_string(std::llround(i * step)), {.size = 10});
        }
        const Vec2 end{area_.right() - 24, area_.bottom() - 18};
        const Vec2 start = end - Vec2{step * scale_, 0};
        canvas_.line(std::array{start - Vec2{0, 6}, start, end, end - Vec2{0, 6}}, ink::kText, 2);
        canvas_.text(lerp(start, end, 0.5) - Vec2{0, 12}, distanceLabel(step),
                     {.color = ink::kText, .anchor = "middle"});
        const Vec2 north{area_.right() - 30, area_.top + 40};
        drawArrow({north, {0, -1}}, 9, ink::kText);
        canvas_.text(north + Vec2{0, 20}, "N", {.color = ink::kText, .anchor = "middle", .bold = true});
    }

    void drawRoad() {
        drawStrip(0, steps(), 1, 0, ink::kText);
        Vec2 key{area_.left + 56, area_.bottom() - 18};
        for (const Marking& marking : kMarkings) {
            const bool onLeft = marking.beside && drawMarking(marking, -1);
            if (!drawMarking(marking, 1) && !onLeft) continue;
            canvas_.box({key.x, key.y - 4, 18, 8}, marking.color, 2);
            canvas_.text(key + Vec2{24, 0}, marking.name, {.color = ink::kText});
            key.x += 86;
        }
    }

    void drawStartAndDirection() {
        for (int i = 0; i < kDirectionArrows; ++i) {
            const Station station = stationAt(road_.length() * (i + 0.25) / kDirectionArrows);
            drawArrow({station.beside(-outside(), 12), station.ahead}, 6, ink::kHeight);
        }
        drawLine(0, "START");
        if (!road_.closed) drawLine(road_.length(), "FINISH");
    }

    /// Numbers that would collide are left out.
    void drawWaypoints() {
        const std::size_t stride = 1 + subject_.waypointCount() / kMostPlanLabels;
        const double side = outside();
        std::vector<Vec2> labels;
        for (std::size_t i = 0; i < subject_.waypointCount(); i += stride) {
            const Station station = stationAt(road_.waypointDistances[i]);
            const Vec2 place = station.beside(side, i < 100 ? 13 : 20);
            const double spacing = kLabelSpacing * (i < 100 ? 1 : 2);
            canvas_.circle(station.centre, 2.2, ink::kPaper);
            if (std::any_of(labels.begin(), labels.end(),
                            [&](Vec2 other) { return length(other - place) < spacing; })) {
                continue;
            }
            labels.push_back(place);
            canvas_.text(place, std::to_string(i), {.color = ink::kAccent, .anchor = "middle", .bold = true});
        }
    }

    void drawFaults() {
        for (const Fault& fault : subject_.faults)
            canvas_.circle(stationAt(fault.distance).centre, 15, "none", ink::kWarning);
    }

private:
    int steps() const { return std::min(kMostPlanSteps, road_.count()); }
    double distanceOfStep(double step) const { return road_.length() * step / steps(); }

    Vec2 onPage(Vec2 place) const {
        const Vec2 offset = (place - middle_) * scale_;
        return {area_.left + area_.width / 2 + offset.x, area_.top + area_.height / 2 - offset.y};
    }

    Station stationAt(double distance) const {
        const Vec2 chord = onPage(road_.positionAt(distance + 1)) - onPage(road_.positionAt(distance - 1));
        return {onPage(road_.positionAt(distance)), length(chord) > 0 ? chord / length(chord) : Vec2{1, 0},
                road_.widthAt(distance) * scale_ / 2};
    }

    /// The side of the road that faces out of the loop.
    double outside() const {
        double turn = 0;
        for (const Segment& segment : road_.segments) turn += segment.curvature;
        return turn > 0 ? -1 : 1;
    }

    /// The road between two steps, or with a `beyond`, a band that far outside one edge.
    void drawStrip(int from, int to, double side, double beyond, std::string_view color) {
        std::vector<Vec2> outline(2 * static_cast<std::size_t>(to - from + 1));
        for (int i = from; i <= to; ++i) {
            const Station station = stationAt(distanceOfStep(i));
            outline[i - from] = station.beside(side, beyond);
            outline[outline.size() - 1 - (i - from)] =
                beyond > 0 ? station.beside(side, beyond / 2) : station.beside(-side);
        }
        canvas_.polygon(outline, color);
    }

    /// False if the road has none.
    bool drawMarking(const Marking& marking, double side) {
        const auto applies = [&](int step) {
            return marking.applies(road_.segmentAt(distanceOfStep(step + 0.5)), side);
        };
        bool found = false;
        for (int i = 0; i < steps(); ++i) {
            const int from = i;
            while (i < steps() && applies(i)) ++i;
            if (i == from) continue;
            drawStrip(from, i, side, marking.beside ? 4 : 0, marking.color);
            found = true;
        }
        return found;
    }

    void drawArrow(const Station& at, double size, std::string_view color) {
        const Vec2 back = at.ahead * size;
        canvas_.polygon(std::array{at.centre + back, at.beside(1, size * 0.7) - back, at.centre - back * 0.4,
                                   at.beside(-1, size * 0.7) - back},
                        color);
    }

    void drawLine(double distance, std::string_view label) {
        const Station station = stationAt(distance);
        canvas_.line(station.beside(-1, 6), station.beside(1, 6), ink::kHeight, 5);
        canvas_.text(station.beside(-outside(), 18 + 16 * std::abs(station.ahead.y)), label,
                     {.color = ink::kHeight, .anchor = "middle", .bold = true});
    }

    SvgCanvas& canvas_;
    SvgBox area_;
    const MapSubject& subject_;
    const Road& road_;
    Vec2 middle_;
    double scale_ = 1;  ///< pixels to the metre
};

}  // namespace

void drawPlan(SvgCanvas& canvas, SvgBox area, const MapSubject& subject) {
    PlanPainter painter(canvas, area, subject);
    painter.drawGridAndScale();
    painter.drawRoad();
    painter.drawStartAndDirection();
    painter.drawWaypoints();
    painter.drawFaults();
}

}  // namespace hairpin::road
