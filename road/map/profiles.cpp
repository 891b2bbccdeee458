#include <fmt/format.h>

#include "road/map/map_parts.hpp"

namespace hairpin::road {
namespace {

constexpr int kProfileColumns = 1000;
constexpr double kWaypointLabelGap = 26;

struct Chart {
    std::string_view title;
    std::string_view color;
    double Segment::*value = nullptr;
    double low = 0;
    double high = 0;
    double base = 0;  ///< the area is filled from this value to the curve
    std::string lowLabel;
    std::string highLabel;
};

std::pair<double, double> extremes(const Road& road, double Segment::*value) {
    const auto [low, high] =
        std::minmax_element(road.segments.begin(), road.segments.end(),
                            [value](const Segment& a, const Segment& b) { return a.*value < b.*value; });
    return {(*low).*value, (*high).*value};
}

/// Each column shows its value farthest from the base, so that a long road's hairpins aren't skipped.
double columnValue(const Road& road, const Chart& chart, int column, int columns) {
    double farthest = chart.base;
    for (int i = column * road.count() / columns; i < (column + 1) * road.count() / columns; ++i) {
        const double value = road.segments[i].*chart.value;
        if (std::abs(value - chart.base) > std::abs(farthest - chart.base)) farthest = value;
    }
    return farthest;
}

void drawChartAxis(SvgCanvas& canvas, SvgBox plot, const MapSubject& subject) {
    const Road& road = subject.road;
    const auto xOf = [&](double distance) { return plot.left + plot.width * distance / road.length(); };
    const double step = roundStep(road.length() / 12);
    for (int i = 0; i * step <= road.length(); ++i) {
        canvas.text({xOf(i * step), plot.bottom() + 14}, distanceLabel(i * step), {.size = 11, .anchor = "middle"});
    }
    double free = plot.left;
    for (std::size_t i = 0; i < subject.waypointCount(); ++i) {
        const double x = xOf(road.waypointDistances[i]);
        if (x < free) continue;
        free = x + kWaypointLabelGap * (i < 1000 ? 1 : 2);
        canvas.line({x, plot.top}, {x, plot.bottom()}, ink::kGrid, 1);
        canvas.text({x, plot.top - 10}, std::to_string(i), {.size = 10, .color = ink::kAccent, .anchor = "middle"});
    }
    for (const Fault& fault : subject.faults) {
        canvas.line({xOf(fault.distance), plot.top}, {xOf(fault.distance), plot.bottom()}, ink::kWarning, 1.5);
    }
}

void drawChart(SvgCanvas& canvas, SvgBox area, const MapSubject& subject, const Chart& chart) {
    const SvgBox plot{area.left + 104, area.top + 28, area.width - 134, area.height - 56};
    const auto yOf = [&](double value) { return plot.bottom() - plot.height * ramp(value, chart.low, chart.high); };
    drawChartAxis(canvas, plot, subject);
    const int columns = std::min(kProfileColumns, subject.road.count());
    std::vector<Vec2> curve;
    curve.reserve(columns + 2);
    for (int i = 0; i < columns; ++i) {
        curve.push_back(
            {plot.left + plot.width * i / (columns - 1), yOf(columnValue(subject.road, chart, i, columns))});
    }
    canvas.line(curve, chart.color, 1.8);
    curve.insert(curve.end(), {{plot.right(), yOf(chart.base)}, {plot.left, yOf(chart.base)}});
    canvas.polygon(curve, chart.color, 0.25);
    canvas.text({area.left + 14, plot.top + plot.height / 2}, chart.title,
                {.size = 13, .color = chart.color, .bold = true});
    canvas.text({plot.left - 10, plot.top + 4}, chart.highLabel, {.size = 11, .anchor = "end"});
    canvas.text({plot.left - 10, plot.bottom() - 4}, chart.lowLabel, {.size = 11, .anchor = "end"});
}

}  // namespace

void drawHeightProfile(SvgCanvas& canvas, SvgBox area, const MapSubject& subject) {
    constexpr double kLeastSpan = 10;
    const auto [lowest, highest] = extremes(subject.road, &Segment::height);
    const double low = std::floor(lowest);
    const double high = std::max(std::ceil(highest), low + kLeastSpan);
    drawChart(canvas, area, subject,
              {"Height", ink::kHeight, &Segment::height, low, high, low, fmt::format("{:.0f} m", low),
               fmt::format("{:.0f} m", high)});
}

void drawCurvatureProfile(SvgCanvas& canvas, SvgBox area, const MapSubject& subject) {
    constexpr double kLeastCurvature = 1.0 / 500;
    const auto [left, right] = extremes(subject.road, &Segment::curvature);
    const double most = std::max({-left, right, kLeastCurvature});
    drawChart(canvas, area, subject,
              {"Curvature", ink::kCurve, &Segment::curvature, -most, most, 0, fmt::format("left, r {:.0f} m", 1 / most),
               fmt::format("right, r {:.0f} m", 1 / most)});
}

}  // namespace hairpin::road
