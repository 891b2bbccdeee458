#include "game/themes/svg/read_svg.hpp"

#include <fmt/format.h>

#include "game/themes/svg/canvas.hpp"
#include "game/themes/svg/lettering.hpp"
#include "game/themes/svg/standing.hpp"
#include "game/themes/svg/windows.hpp"

namespace hairpin::themes::svg {
namespace {

// <use> multiplies what a file holds, so these count what is drawn rather than what is written.
constexpr int kDeepestNesting = 64;
constexpr std::size_t kMostElements = 100'000;
constexpr std::size_t kMostFigures = 1000;

/// In metres: a plain drawing is made as large as fits in this, unless it gives its height.
constexpr Vec2 kPlainSize{12, 6};
constexpr double kTallestPlain = 200;

bool isGroup(Element element) {
    return isNamed(element, "g") || isNamed(element, "a") || isNamed(element, "switch");
}

bool overlap(const Shape& a, const Shape& b) {
    const Box one = themes::boundsOf(a.contours.front());
    const Box other = themes::boundsOf(b.contours.front());
    return one.low.x < other.high.x && other.low.x < one.high.x && one.low.y < other.high.y && other.low.y < one.high.y;
}

class FigureReader {
public:
    FigureReader(SourceTree& document, const Reading& reading)
        : document_(document), reading_(reading), typefaces_(reading.fontsFolder), current_(document.root()) {}

    /// The element that was being read when Malformed was thrown.
    Element current() const { return current_; }

    std::vector<Figure> run(const std::string& plainKind) {
        document_.resolve();
        if (document_.namesKinds()) {
            findFigures(document_.root(), {}, 0);
        } else {
            drawPlain(plainKind);
        }
        return std::move(figures_);
    }

private:
    /// The children that draw something. A <switch> has one at most: Illustrator's first is for Illustrator alone.
    std::vector<Element> contentOf(Element parent) const {
        std::vector<Element> content;
        const bool choosing = isNamed(parent, "switch");
        for (const Element child : parent.children()) {
            if (document_.isSilent(child) || (choosing && !child.attribute("requiredExtensions").empty())) continue;
            if (choosing && isNamed(child, "foreignObject")) continue;
            content.push_back(child);
            if (choosing) break;
        }
        return content;
    }

    /// Looks through the sheet and its layers. Their transforms and clips only lay the sheet out.
    void findFigures(Element element, const Style& outer, int depth) {
        enter(element, depth);
        if (isHidden(element)) return;
        Style inner = outer;
        inner.transform = {};
        Style style = styleOf(element, inner, document_);
        if (const std::optional<std::string_view> kind = property(element, "data-kind")) {
            const Vec2 originOnPage = outer.transform(std::exchange(style.transform.shift, {}));
            if (style.visible && startFigure(element, *kind, true)) drawVariant(element, style, originOnPage, depth);
        } else if (isGroup(element) || isNamed(element, "svg")) {
            style.transform = outer.transform * style.transform;
            for (const Element child : contentOf(element)) findFigures(child, style, depth + 1);
        } else if (style.visible && (style.fill != "none" || style.stroke != "none" || isNamed(element, "use"))) {
            document_.warn(element,
                           fmt::format("<{}> is outside any <g data-kind=\"...\">, and is ignored", element.name()));
        }
    }

    /// False if its shapes are not wanted.
    bool startFigure(Element element, std::string_view kind, bool mirrors) {
        if (figures_.size() == kMostFigures)
            throw Malformed(fmt::format("a file may hold {} variants at most", kMostFigures));
        if (kind.empty()) throw Malformed("'data-kind' needs a name");
        figures_.push_back({.kind = std::string(kind),
                            .shadow = std::max(0.0, document_.lengthOf(element, "data-shadow")),
                            .mirrors = flagOf(element, "data-mirror", mirrors),
                            .spansRoad = flagOf(element, "data-spans", false)});
        if (reading_.only && !reading_.only->contains(kind)) return false;
        figures_.back().source = document_.positionOf(element);
        return true;
    }

    void finishFigure(Element element, std::string_view where) {
        current_ = element;
        figures_.back().shapes = canvas_.takeShapes();
        if (figures_.back().shapes.empty())
            throw Malformed(fmt::format("this '{}' has nothing {} to draw", figures_.back().kind, where));
    }

    void drawVariant(Element element, const Style& style, Vec2 originOnPage, int depth) {
        drawContent(element, {}, style, depth);
        finishFigure(element, "in it");
        if (reading_.backdrop || flagOf(element, "data-sunken", false)) return;
        if (const std::optional<std::string> warning = standOnOrigin(figures_.back(), originOnPage))
            document_.warn(element, *warning);
    }

    /// Drawn twice: once to measure it, and again so that its curves are as fine as its size needs.
    void drawPlain(const std::string& kind) {
        const Element root = document_.root();
        if (!startFigure(root, kind, false)) return;
        const double page = std::max(document_.page().x, document_.page().y);
        const double trial = page > 0 && !reading_.backdrop ? kPlainSize.y * kUnitsPerMetre / page : 1;
        const Box box = drawPage(Affine::scaling(trial, trial));
        const Vec2 size = (box.high - box.low) / kUnitsPerMetre;
        if (size.x <= 0 || size.y <= 0) throw Malformed("the drawing has no width or no height");
        const double height =
            document_.lengthOf(root, "data-height", std::min(kPlainSize.y, kPlainSize.x * size.y / size.x));
        if (height <= 0 || height > kTallestPlain)
            throw Malformed(fmt::format("'data-height' must be above 0 and at most {} metres", kTallestPlain));
        const double scale = reading_.backdrop ? 1 : height / size.y;
        const Vec2 foot{reading_.backdrop ? box.low.x : (box.low.x + box.high.x) / 2, box.high.y};
        drawPage(Affine::translation(foot * -scale) * Affine::scaling(scale * trial, scale * trial));
    }

    Box drawPage(const Affine& transform) {
        constexpr double kUsualMitreLimit = 4;
        elements_ = 0;
        canvas_.restart();
        Style style{.transform = transform, .pen = {.mitreLimit = kUsualMitreLimit}, .plain = true};
        enterPage(style, document_);
        drawElement(document_.root(), {}, style, 0);
        finishFigure(document_.root(), "on its page");
        return boundsOf(figures_.back());
    }

    void enter(Element element, int depth) {
        current_ = element;
        if (depth > kDeepestNesting) {
            throw Malformed(fmt::format("elements are nested more than {} deep; does a <use> lead back to itself?",
                                        kDeepestNesting));
        }
        if (++elements_ > kMostElements) {
            throw Malformed(
                fmt::format("the file draws too much: the limit is {} elements, counting each <use>", kMostElements));
        }
        document_.spend(element);
    }

    /// `user` is the <use> that leads straight to it, if any.
    void drawElement(Element element, Element user, const Style& outer, int depth) {
        enter(element, depth);
        if (isHidden(element)) return;
        const Style style = styleOf(element, outer, document_);
        const std::size_t first = canvas_.shapes().size();
        drawContent(element, user, style, depth);
        if (!style.plain || style.opacity == outer.opacity) return;
        const std::span<const Shape> drawn = std::span(canvas_.shapes()).subspan(first);
        if (std::ranges::adjacent_find(drawn, overlap) != drawn.end()) {
            document_.warn(element,
                           "'opacity' applies to each fill and stroke separately, so they show through one another; "
                           "join them into one shape");
        }
    }

    void drawContent(Element element, Element user, Style style, int depth) {
        const bool viewport = isNamed(element, "symbol") || isNamed(element, "svg");
        if (isNamed(element, "use")) {
            const Vec2 place{document_.lengthOf(element, "x"), document_.lengthOf(element, "y")};
            style.transform = style.transform * Affine::translation(place);
        }
        applyClipPath(element, style, document_);
        if (viewport && depth > 0) enterViewport(element, user, style, document_);
        if (viewport || isGroup(element)) {
            for (const Element child : contentOf(element)) drawElement(child, {}, style, depth + 1);
        } else if (isNamed(element, "use")) {
            const Element original = document_.linkedFrom(element);
            if (!original) throw Malformed("<use> needs href=\"#id\"");
            drawElement(original, element, style, depth + 1);
        } else if (isNamed(element, "text")) {
            for (const TextRun& run : letteringOf(element, style, document_, typefaces_))
                canvas_.draw(run.letters, run.style, true);
        } else if (const std::optional<std::vector<Subpath>> subpaths = outlineOf(element, style, document_)) {
            canvas_.draw(*subpaths, style, false);
        } else {
            document_.warn(element, fmt::format("<{}> is not supported, and is ignored; {}", element.name(),
                                                isNamed(element, "image") ? "trace it, or make it a PNG [[sprite]]"
                                                                          : "convert it to paths"));
        }
    }

    SourceTree& document_;
    const Reading& reading_;
    Typefaces typefaces_;
    Canvas canvas_{document_};
    std::vector<Figure> figures_;
    Element current_;
    std::size_t elements_ = 0;
};

}  // namespace

std::vector<Figure> readFigures(std::string_view utf8, const Reading& reading, road::Diagnostics& diagnostics) {
    SourceTree document(utf8, diagnostics);
    if (!document.root()) return {};
    FigureReader reader(document, reading);
    try {
        std::vector<Figure> figures = reader.run(reading.plainKind);
        if (figures.empty())
            diagnostics.warning({}, "no <g data-kind=\"...\"> is visible, so the drawing adds nothing");
        for (Figure& figure : figures) figure.file = diagnostics.file();
        return figures;
    } catch (const Malformed& problem) {
        const Element element = reader.current();
        diagnostics.error(document.positionOf(element), fmt::format("in <{}>: {}", element.name(), problem.what()));
        return {};
    }
}

}  // namespace hairpin::themes::svg
