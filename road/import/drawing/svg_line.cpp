#include "road/import/drawing/svg_line.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "road/import/drawing/visible_shapes.hpp"
#include "road/import/trace/trace.hpp"
#include "road/spline/bezier.hpp"
#include "road/svg/path_data.hpp"
#include "road/svg/values.hpp"
#include "road/text/strings.hpp"
#include "road/text/xml_document.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// Enough to tell which line is the longest, and how finely it must then be followed.
constexpr svg::Fineness kRough{.tolerance = 1e-12, .mostChords = 16, .mostPoints = 20 * kMaxPoints};
constexpr double kCurveToleranceMetres = 0.01;
constexpr int kMostChordsOfACurve = 2000;
/// Ends drawn this near are meant to meet: in metres, and as a share of the length.
constexpr double kUnmeantGap = 50;
constexpr double kUnmeantGapShare = 0.02;

double lengthOnPage(const svg::Subpath& line) {
    double sum = line.closed ? length(line.points.back() - line.points.front()) : 0;
    for (std::size_t i = 1; i < line.points.size(); ++i) sum += length(line.points[i] - line.points[i - 1]);
    return sum;
}

/// Subpaths that go on where the last one ended are one line.
std::vector<svg::Subpath> linesOf(const VisibleShape& shape, const svg::Fineness& fineness) {
    constexpr double kSamePlaceOnPage = 1e-6;
    std::vector<svg::Subpath> lines;
    for (svg::Subpath& part : svg::flattenPath(shape.pathData, fineness)) {
        for (Vec2& point : part.points) point = shape.transform(point);
        if (!lines.empty() && !lines.back().closed && !part.closed &&
            length(lines.back().points.back() - part.points.front()) < kSamePlaceOnPage) {
            lines.back().points.insert(lines.back().points.end(), part.points.begin() + 1, part.points.end());
        } else {
            lines.push_back(std::move(part));
        }
    }
    return lines;
}

/// A background or a frame, which would often be the longest line: an upright box that is only filled, or fills the
/// page.
bool isBackdrop(const svg::Subpath& line, const VisibleShape& shape) {
    constexpr double kMostOfThePage = 0.95;
    Bounds box{line.points.front(), line.points.front()};
    for (const Vec2 point : line.points) box.include(point);
    const Vec2 size = box.max - box.min;
    const bool fillsPage =
        shape.page.x > 0 && size.x >= kMostOfThePage * shape.page.x && size.y >= kMostOfThePage * shape.page.y;
    const bool upright =
        line.closed && line.points.size() == 4 && std::abs(lengthOnPage(line) / (2 * (size.x + size.y)) - 1) < 1e-6;
    return upright ? fillsPage || !shape.stroked : fillsPage && !shape.stroked && isNamed(shape.element, "rect");
}

/// Keeps the line that --feature names, or else the longest.
struct DrawnChoice {
    std::optional<int> wanted;
    int count = 0;
    int number = 0;
    VisibleShape shape;
    std::size_t indexInShape = 0;
    double size = 0;  ///< its length on the page; 0 until one is chosen

    /// True if it is the choice so far.
    bool offer(std::size_t index, double lineSize) {
        const int offered = count++;
        if (wanted ? offered != wanted : lineSize <= size) return false;
        number = offered;
        indexInShape = index;
        size = lineSize;
        return true;
    }
};

std::optional<DrawnChoice> chooseDrawnLine(std::string_view utf8, pugi::xml_node root, std::optional<int> wanted,
                                           Diagnostics& diagnostics) {
    DrawnChoice roads{.wanted = wanted};
    DrawnChoice backdrops = roads;
    std::size_t points = 0;
    const auto offerLines = [&](const VisibleShape& shape) {
        const std::vector<svg::Subpath> lines = linesOf(shape, kRough);
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const double size = lengthOnPage(lines[i]);
            if (!std::isfinite(size)) throw svg::Malformed("the shape is too large; check its transforms");
            points += lines[i].points.size();
            if (points > 10 * kRough.mostPoints) throw svg::Malformed("the file draws too much; keep only the road");
            DrawnChoice& choice = isBackdrop(lines[i], shape) ? backdrops : roads;
            // Copying a shape once for each of its lines would take quadratic time.
            if (size > 0 && choice.offer(i, size)) choice.shape.element = {};
        }
        for (DrawnChoice* choice : {&roads, &backdrops}) {
            if (choice->size > 0 && choice->shape.element.empty()) choice->shape = shape;
        }
    };
    if (!forEachVisibleShape(utf8, root, offerLines, diagnostics)) return std::nullopt;
    DrawnChoice& choice = roads.count > 0 ? roads : backdrops;
    if (choice.size > 0) return std::move(choice);
    diagnostics.error(
        positionAt(utf8, offsetOf(root)),
        choice.count == 0
            ? "there is no visible path, polyline, polygon, circle, ellipse or rect here; draw the road as one"
            : fmt::format("--feature {} names no line; this drawing's are numbered from 0 to {}, and without --feature "
                          "the longest is read",
                          wanted.value_or(0), choice.count - 1));
    return std::nullopt;
}

bool isDrawnAsLoop(const svg::Subpath& drawn, double metres) {
    const double gapShare = length(drawn.points.back() - drawn.points.front()) / lengthOnPage(drawn);
    return drawn.closed || gapShare < std::min(kUnmeantGapShare, kUnmeantGap / metres);
}

/// At its full size, with its corners widened. It is not cleaned like a recording, whose spikes are mistakes.
PointLine laidOut(svg::Subpath drawn, const ImportOptions& options, double metres, SourcePosition source) {
    const bool closed = options.closed.value_or(isDrawnAsLoop(drawn, metres));
    if (drawn.closed && !closed) drawn.points.push_back(drawn.points.front());
    drawn.closed = closed;
    const double scale = metres / lengthOnPage(drawn);
    Trace trace{.closed = closed};
    for (const Vec2 point : drawn.points) {
        const Vec2 offset = (point - drawn.points.front()) * scale;
        trace.points.push_back({.position = {offset.x, -offset.y}});  // a page's y points down
    }

    const std::vector<TracePoint> even = drivable(evenlySpaced(trace)).points;
    const std::size_t stride = 1 + even.size() / kMaxPoints;
    PointLine line{.closed = closed};
    for (std::size_t i = 0; i < even.size(); i += stride) {
        line.points.push_back({.position = even[i].position, .source = source});
    }
    return line;
}

}  // namespace

std::optional<PointLine> readSvgLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    pugi::xml_document document;
    const pugi::xml_node root = parseXmlAs({"SVG", "svg"}, utf8, document, diagnostics);
    if (root.empty()) return std::nullopt;
    const std::optional<DrawnChoice> choice = chooseDrawnLine(utf8, root, options.feature, diagnostics);
    if (!choice) return std::nullopt;
    if (!options.length) {
        diagnostics.error({}, "a drawing has no size; give the road's length in metres, as in --length 3000");
        return std::nullopt;
    }

    const VisibleShape& shape = choice->shape;
    const SourcePosition source = positionAt(utf8, offsetOf(shape.element));
    const double metresPerUnit =
        std::max(length(shape.transform.x), length(shape.transform.y)) * *options.length / choice->size;
    std::vector<svg::Subpath> lines;
    try {
        lines = linesOf(shape, {kCurveToleranceMetres / metresPerUnit, kMostChordsOfACurve, kRough.mostPoints});
    } catch (const svg::Malformed& problem) {
        diagnostics.error(source, problem.what());
        return std::nullopt;
    }
    const double size = choice->indexInShape < lines.size() ? lengthOnPage(lines[choice->indexInShape]) : 0;
    if (!std::isnormal(size)) {
        diagnostics.error(source, "this line is too small or too large to measure; redraw it at an ordinary size");
        return std::nullopt;
    }
    if (!options.feature && choice->count > 1) {
        diagnostics.warning(source, fmt::format("of {} lines, the longest is read: number {}; choose with --feature, "
                                                "from 0 to {}",
                                                choice->count, choice->number, choice->count - 1));
    }
    return laidOut(std::move(lines[choice->indexInShape]), options, *options.length, source);
}

}  // namespace hairpin::road
