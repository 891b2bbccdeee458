#include "game/themes/svg/windows.hpp"

#include <algorithm>

#include "game/themes/clip.hpp"
#include "road/svg/page.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kMostWindowCorners = 256;

/// False if the window is too intricate, or not convex.
bool confine(Style& style, Contour window, const Affine& transform) {
    for (Vec2& corner : window) corner = transform(corner);
    if (window.size() > kMostWindowCorners || !isConvex(window)) return false;
    std::vector<Contour> common{std::move(window)};
    if (style.window) common = style.window->empty() ? std::vector<Contour>() : clippedTo(common, *style.window);
    if (!common.empty() && common[0].size() > kMostWindowCorners) return false;
    style.window = std::make_shared<const Contour>(common.empty() ? Contour() : common[0]);
    return true;
}

void confineToBox(Style& style, Vec2 corner, Vec2 size) {
    confine(style, {corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}, style.transform);
}

bool confineToClip(Element clip, Style& style, SourceTree& document) {
    const auto isShape = [&](Element child) { return !document.isSilent(child); };
    Element shape = clip.find_child(isShape);
    if (shape.empty() || property(clip, "clipPathUnits") == "objectBoundingBox" ||
        property(clip, "clip-path").value_or("none") != "none")
        return false;
    document.spend(clip);
    document.spend(shape);
    if (std::count_if(clip.begin(), clip.end(), isShape) > 1) return false;
    Style own = styleOf(shape, styleOf(clip, style, document), document);
    if (isNamed(shape, "use") && !document.linkedFrom(shape).empty()) {
        own.transform =
            own.transform * Affine::translation({document.lengthOf(shape, "x"), document.lengthOf(shape, "y")});
        shape = document.linkedFrom(shape);
        document.spend(shape);
        own = styleOf(shape, own, document);
    }
    const std::optional<std::vector<Subpath>> outline = outlineOf(shape, own, document);
    return outline && outline->size() == 1 && confine(style, outline->front().points, own.transform);
}

/// How far along the spare room the content lies on one axis, by `preserveAspectRatio`.
double alignment(std::string_view rule, std::string_view atStart, std::string_view atEnd) {
    if (rule.find(atStart) != std::string_view::npos) return 0;
    return rule.find(atEnd) != std::string_view::npos ? 1 : 0.5;
}

}  // namespace

void applyClipPath(Element element, Style& style, SourceTree& document) {
    const std::string_view link = property(element, "clip-path").value_or("none");
    if (link == "none" || confineToClip(document.findUrl(link), style, document)) return;
    document.warn(element,
                  "this 'clip-path' is ignored, because only one convex shape can clip, such as a rectangle or an "
                  "ellipse; cut the shapes instead");
}

void enterViewport(Element element, Element user, Style& style, const SourceTree& document) {
    const bool nested = isNamed(element, "svg");
    if (nested) {
        style.transform =
            style.transform * Affine::translation({document.lengthOf(element, "x"), document.lengthOf(element, "y")});
    }
    const std::optional<road::svg::ViewBox> box = road::svg::viewBoxOf(element);
    if (!box && !nested) return;
    const Vec2 usual = box && document.page().x <= 0 ? box->size : document.page();
    const Vec2 size{document.lengthOf(user, "width", document.lengthOf(element, "width", usual.x)),
                    document.lengthOf(user, "height", document.lengthOf(element, "height", usual.y))};
    const std::string_view overflow = property(element, "overflow").value_or("hidden");
    if (overflow != "visible" && overflow != "auto") confineToBox(style, {}, size);
    if (!box) return;
    const std::string_view rule = property(element, "preserveAspectRatio").value_or("");
    Vec2 scale{size.x / box->size.x, size.y / box->size.y};
    if (rule != "none")
        scale.x = scale.y = rule.ends_with("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const Vec2 spare{(size.x - box->size.x * scale.x) * alignment(rule, "xMin", "xMax"),
                     (size.y - box->size.y * scale.y) * alignment(rule, "YMin", "YMax")};
    style.transform = style.transform * Affine::translation(spare) * Affine::scaling(scale.x, scale.y) *
                      Affine::translation(box->corner * -1);
}

void enterPage(Style& style, const SourceTree& document) {
    const Element root = document.root();
    const Vec2 page = document.page();
    if (page.x <= 0 || page.y <= 0) return;
    if (property(root, "preserveAspectRatio") == "none") {
        const Vec2 size{document.lengthOf(root, "width", page.x), document.lengthOf(root, "height", page.y)};
        if (size.x > 0 && size.y > 0)
            style.transform = style.transform * Affine::scaling(1, size.y / page.y * page.x / size.x);
    }
    if (property(root, "overflow") != "visible")
        confineToBox(style, road::svg::viewBoxOf(root).value_or(road::svg::ViewBox()).corner, page);
}

}  // namespace hairpin::themes::svg
