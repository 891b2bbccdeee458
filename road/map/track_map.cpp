#include "road/map/track_map.hpp"

#include <fmt/format.h>

#include "road/map/map_parts.hpp"

namespace hairpin::road {
namespace {

constexpr double kPageWidth = 1200;
constexpr double kPageMargin = 28;
constexpr double kPanelWidth = kPageWidth - 2 * kPageMargin;
constexpr SvgBox kPlanPanel{kPageMargin, 96, kPanelWidth, 640};
constexpr SvgBox kHeightPanel{kPageMargin, 748, kPanelWidth, 140};
constexpr SvgBox kCurvaturePanel{kPageMargin, 900, kPanelWidth, 140};
constexpr double kFaultLineHeight = 22;
constexpr std::size_t kMostFaultLines = 8;

void drawHeading(SvgCanvas& canvas, const MapSubject& subject) {
    constexpr std::size_t kLongestName = 44;
    const Track& track = subject.track;
    canvas.box({kPageMargin, 26, 6, 54}, ink::kAccent, 3);
    canvas.text({kPageMargin + 20, 42}, track.name, {.size = 30, .color = ink::kText, .bold = true}, kLongestName);
    canvas.text({kPageMargin + 20, 72},
                fmt::format("{} {}  ·  {}{}", subject.waypointCount(), track.bends.empty() ? "points" : "bends",
                            track.theme, track.author.empty() ? "" : "  ·  by " + track.author),
                {.size = 14}, 2 * kLongestName);
    canvas.text({kPlanPanel.right(), 42}, fmt::format("{:.2f} km", subject.road.length() / 1000),
                {.size = 30, .color = ink::kAccent, .anchor = "end", .bold = true});
    canvas.text({kPlanPanel.right(), 72},
                track.closed ? fmt::format("loop, {} lap{}", track.laps, track.laps == 1 ? "" : "s") : "stage",
                {.size = 14, .anchor = "end"});
}

void listFaults(SvgCanvas& canvas, const MapSubject& subject, std::size_t lines) {
    for (std::size_t i = 0; i < lines; ++i) {
        const double y = kCurvaturePanel.bottom() + kFaultLineHeight * static_cast<double>(i + 1);
        const std::size_t remaining = subject.faults.size() - i;
        canvas.circle({kPageMargin + 8, y}, 5, "none", ink::kWarning);
        canvas.text({kPageMargin + 22, y},
                    i + 1 == lines && remaining > 1 ? fmt::format("and {} more, marked on the plan", remaining)
                                                    : describeFault(subject.faults[i], subject.track, subject.road),
                    {.color = ink::kText});
    }
}

}  // namespace

double roundStep(double metres) {
    double power = 1;
    while (5 * power < metres) power *= 10;
    if (power >= metres) return power;
    return 2 * power >= metres ? 2 * power : 5 * power;
}

std::string distanceLabel(double metres) {
    return metres < 1000 ? fmt::format("{:g} m", metres) : fmt::format("{:g} km", metres / 1000);
}

std::string trackMapSvg(const Track& track, const Road& road) {
    const MapSubject subject{track, road, findFaults(track, road)};
    const std::size_t lines = std::min(subject.faults.size(), kMostFaultLines);
    const double height = kCurvaturePanel.bottom() + kFaultLineHeight * static_cast<double>(lines) + kPageMargin;
    SvgCanvas canvas(kPageWidth, height, track.name);
    canvas.box({0, 0, kPageWidth, height}, ink::kPaper);
    for (const SvgBox& panel : {kPlanPanel, kHeightPanel, kCurvaturePanel}) canvas.box(panel, ink::kPanel, 10);
    drawHeading(canvas, subject);
    drawPlan(canvas, kPlanPanel, subject);
    drawHeightProfile(canvas, kHeightPanel, subject);
    drawCurvatureProfile(canvas, kCurvaturePanel, subject);
    listFaults(canvas, subject, lines);
    return canvas.finish();
}

bool isTrackMap(std::string_view start) {
    const std::string blank = SvgCanvas(kPageWidth, 0, "").finish();
    const std::size_t style = blank.find("stroke-linejoin");
    return start.starts_with(blank.substr(0, blank.find("height"))) &&
           start.find(blank.substr(style, blank.find("</title>") - style)) != std::string_view::npos;
}

}  // namespace hairpin::road
