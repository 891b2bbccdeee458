#include "game/themes/svg/read_svg.hpp"

#include <fmt/core.h>

#include "game/themes/svg/outlines.hpp"
#include "game/themes/svg/paint.hpp"
#include "game/themes/svg/stroke.hpp"

namespace hairpin::themes::svg {
namespace {

// <use> multiplies what a file holds, so these count what is drawn rather than what is written.
constexpr int kDeepestNesting = 64;
constexpr std::size_t kMostElements = 100'000;
constexpr std::size_t kMostPoints = 500'000;
constexpr std::size_t kMostAttributeBytes = 32U << 20U;
constexpr std::size_t kMostCrossings = 5000;
constexpr std::size_t kMostFigures = 1000;

/// Elements that draw nothing where they stand, and those of editors' own namespaces.
bool isSilent(Element element) {
    constexpr std::array<std::string_view, 8> kSilent{"style",    "defs",   "title",          "desc",
                                                      "metadata", "symbol", "linearGradient", "radialGradient"};
    const std::string_view name = element.name();
    return element.type() != pugi::node_element || name.find(':') != std::string_view::npos ||
           std::find(kSilent.begin(), kSilent.end(), name) != kSilent.end();
}

class FigureReader {
public:
    FigureReader(SourceTree& document, const Reading& reading)
        : document_(document), reading_(reading), outliner_(reading.fontsFolder) {}

    /// The element that was being read when Malformed was thrown.
    Element current() const { return current_; }

    std::vector<Figure> run() {
        findFigures(document_.root(), {}, 0);
        return std::move(figures_);
    }

private:
    /// Looks through the sheet and its layers.
    void findFigures(Element element, const Style& outer, int depth) {
        enter(element, depth);
        Style style = styleOf(element, outer, document_);
        if (const std::optional<std::string_view> kind = property(element, "data-kind")) {
            style.transform.shift = {};
            startFigure(element, *kind);
            if (reading_.only && !reading_.only->contains(*kind)) return;
            figures_.back().source = document_.positionOf(element);
            drawContent(element, style, depth);
            current_ = element;
            if (figures_.back().shapes.empty())
                throw Malformed(fmt::format("this '{}' has nothing in it to draw", *kind));
        } else if (isNamed(element, "g") || depth == 0) {
            style.transform = {};
            for (const Element child : element.children()) {
                if (!isSilent(child)) findFigures(child, style, depth + 1);
            }
        } else if (property(element, "display") != "none") {
            document_.warn(element,
                           fmt::format("<{}> is outside any <g data-kind=\"...\">, and is ignored", element.name()));
        }
    }

    void startFigure(Element element, std::string_view kind) {
        if (figures_.size() == kMostFigures)
            throw Malformed(fmt::format("a file may hold {} variants at most", kMostFigures));
        if (kind.empty()) throw Malformed("'data-kind' needs a name");
        const std::string_view mirror = property(element, "data-mirror").value_or("yes");
        if (mirror != "yes" && mirror != "no") throw Malformed("'data-mirror' must be yes or no");
        figures_.push_back({.kind = std::string(kind),
                            .shadow = std::max(0.0, lengthOf(element, "data-shadow")),
                            .mirrors = mirror == "yes",
                            .spansRoad = property(element, "data-spans") == "yes"});
    }

    void enter(Element element, int depth) {
        current_ = element;
        if (depth > kDeepestNesting) {
            throw Malformed(fmt::format("elements are nested more than {} deep; does a <use> lead back to itself?",
                                        kDeepestNesting));
        }
        for (const pugi::xml_attribute attribute : element.attributes()) {
            attributeBytes_ += std::string_view(attribute.name()).size() + std::string_view(attribute.value()).size();
        }
        if (++elements_ > kMostElements || attributeBytes_ > kMostAttributeBytes) {
            throw Malformed(
                fmt::format("the file draws too much: the limit is {} elements, counting each <use>", kMostElements));
        }
    }

    void drawElement(Element element, const Style& outer, int depth) {
        enter(element, depth);
        if (property(element, "display") != "none") drawContent(element, styleOf(element, outer, document_), depth);
    }

    void drawContent(Element element, Style style, int depth) {
        if (isNamed(element, "g") || isNamed(element, "symbol")) {
            for (const Element child : element.children()) {
                if (isSilent(child)) {
                    enter(child, depth);
                } else {
                    drawElement(child, style, depth + 1);
                }
            }
        } else if (isNamed(element, "use")) {
            const Element original = document_.linkedFrom(element);
            if (!original) throw Malformed("<use> needs href=\"#id\"");
            style.transform = style.transform * Affine::translation({lengthOf(element, "x"), lengthOf(element, "y")});
            drawElement(original, style, depth + 1);
        } else if (const std::optional<std::vector<Subpath>> subpaths = outliner_.outline(element, style)) {
            drawOutline(*subpaths, style);
        } else {
            document_.warn(element,
                           fmt::format("<{}> is not supported, and is ignored; convert it to paths", element.name()));
        }
    }

    void drawOutline(const std::vector<Subpath>& subpaths, const Style& style) {
        Contour everyPoint;
        std::vector<Contour> areas;
        for (const Subpath& subpath : subpaths) {
            everyPoint.insert(everyPoint.end(), subpath.points.begin(), subpath.points.end());
            if (subpath.points.size() > 2) areas.push_back(subpath.points);
        }
        if (everyPoint.empty()) return;
        countPoints(everyPoint.size());
        const Box bounds = boundsOf(everyPoint);
        if (style.fill != "none" && !areas.empty()) {
            addShape(std::move(areas), style.evenOdd, paintOf(style.fill, style.fillOpacity, bounds, style, document_),
                     style);
        }
        if (style.stroke != "none" && style.strokeWidth > 0) {
            countPoints(everyPoint.size());
            addShape(strokeOutline(subpaths, style.strokeWidth), false,
                     paintOf(style.stroke, style.strokeOpacity, bounds, style, document_), style);
        }
    }

    void addShape(std::vector<Contour> contours, bool evenOdd, const Paint& paint, const Style& style) {
        for (Contour& contour : contours) {
            for (Vec2& point : contour) {
                point = style.transform(point);
                const Place place = style.plane.place(point);
                const bool near =
                    length(point) + length(place.across) + std::abs(place.depth) <= road::svg::kLargestNumber;
                if (!near) throw Malformed("the shape lies too far from its origin; check its transforms");
            }
        }
        // Each crossing becomes a vertex, and a scribble of n points can have n² of them.
        const std::size_t crossings = countCrossings(contours);
        if (crossings > kMostCrossings) {
            throw Malformed(fmt::format("the shape crosses itself more than {} times; simplify it", kMostCrossings));
        }
        countPoints(crossings);
        figures_.back().shapes.push_back(
            {std::move(contours), evenOdd, isNamed(current_, "text"), style.plane, paint, style.appearance});
    }

    void countPoints(std::size_t more) {
        points_ += more;
        if (points_ > kMostPoints) {
            throw Malformed(
                fmt::format("the file draws too much: the limit is {} points, counting each <use>", kMostPoints));
        }
    }

    SourceTree& document_;
    const Reading& reading_;
    Outliner outliner_;
    std::vector<Figure> figures_;
    Element current_;
    std::size_t elements_ = 0;
    std::size_t attributeBytes_ = 0;
    std::size_t points_ = 0;
};

}  // namespace

std::vector<Figure> readFigures(std::string_view utf8, const Reading& reading, road::Diagnostics& diagnostics) {
    SourceTree document(utf8, diagnostics);
    if (!document.root()) return {};
    FigureReader reader(document, reading);
    try {
        std::vector<Figure> figures = reader.run();
        if (figures.empty()) diagnostics.warning({}, "the drawing has no <g data-kind=\"...\">, so it adds no scenery");
        for (Figure& figure : figures) figure.file = diagnostics.file();
        return figures;
    } catch (const Malformed& problem) {
        const Element element = reader.current();
        diagnostics.error(document.positionOf(element), fmt::format("in <{}>: {}", element.name(), problem.what()));
        return {};
    }
}

}  // namespace hairpin::themes::svg
