#include "road/import/drawing/visible_shapes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "road/import/drawing/style_sheet.hpp"
#include "road/svg/elements.hpp"
#include "road/svg/values.hpp"
#include "road/text/strings.hpp"
#include "road/text/xml_document.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// <use> multiplies what a file holds, so this bounds what is drawn rather than what is written.
constexpr std::size_t kMostDrawnBytes = 2 * kMaxFileBytes;
constexpr std::size_t kBytesPerElement = 32;

constexpr auto kPixelsPerUnit = std::to_array<std::pair<std::string_view, double>>(
    {{"px", 1}, {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96.0 / 72}, {"pc", 16}, {"em", 16}});

/// Percentages are of the `page`.
double pixelsOf(pugi::xml_node element, std::string_view name, double fallback, Vec2 page) {
    const std::string_view text = svg::property(element, name).value_or("");
    if (text.empty() || text == "auto") return fallback;
    svg::Scanner in(text);
    const double number = in.number();
    if (in.take("%")) {
        if (name == "r") return number / 100 * length(page) / std::sqrt(2.0);
        return number / 100 * (name == "height" || name.ends_with('y') ? page.y : page.x);
    }
    for (const auto& [unit, pixels] : kPixelsPerUnit) {
        if (in.take(unit)) return number * pixels;
    }
    if (!in.atEnd()) in.expected("a unit such as px or mm");
    return number;
}

std::optional<Vec2> viewBoxSize(pugi::xml_node element) {
    svg::Scanner in(element.attribute("viewBox").value());
    if (in.atEnd()) return std::nullopt;
    in.point();
    const Vec2 size = in.point();
    return size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

Vec2 pageSizeOf(pugi::xml_node root) {
    const std::optional<Vec2> box = viewBoxSize(root);
    return box ? *box : Vec2{pixelsOf(root, "width", 0, {}), pixelsOf(root, "height", 0, {})};
}

/// How an <svg> or <symbol> stretches its contents to the width and height that `sized` gives.
Affine stretchOf(pugi::xml_node element, pugi::xml_node sized, Vec2 page) {
    const std::optional<Vec2> box = viewBoxSize(element);
    if (!box) return {};
    const double x = pixelsOf(sized, "width", page.x, page) / box->x;
    const double y = pixelsOf(sized, "height", page.y, page) / box->y;
    if (x <= 0 || y <= 0) return {};
    const bool free = svg::property(element, "preserveAspectRatio") == "none";
    return free ? Affine::scaling(x, y) : Affine::scaling(std::min(x, y), std::min(x, y));
}

class ShapeFinder {
public:
    ShapeFinder(pugi::xml_node root, const std::function<void(const VisibleShape&)>& visit)
        : root_(root), current_(root), styles_(root), visit_(visit) {
        root.find_node([&](pugi::xml_node element) {
            if (const pugi::xml_attribute id = element.attribute("id")) ids_.emplace(id.value(), element);
            return false;
        });
    }

    void run() {
        page_ = pageSizeOf(root_);
        const Affine stretch = stretchOf(root_, root_, page_);
        draw(root_, {.transform = Affine::scaling(1, stretch.y.y / stretch.x.x)}, 0);
    }

    pugi::xml_node current() const { return current_; }

private:
    struct Inherited {
        Affine transform;
        bool visible = true;
        bool stroked = false;
        pugi::xml_node user;  ///< the <use> that leads straight to this element
    };

    void draw(pugi::xml_node element, Inherited state, int depth) {
        enter(element, depth);
        const std::string_view name = localName(element);
        const pugi::xml_node user = std::exchange(state.user, {});
        const bool viewport = name == "svg" || (name == "symbol" && !user.empty());
        const bool group = viewport || name == "g" || name == "a" || name == "switch";
        if (name == "line" || isHidden(element)) return;
        const auto lengthOf = [&](std::string_view key, double fallback) {
            return pixelsOf(element, key, fallback, page_);
        };
        std::optional<std::string> pathData = svg::pathDataOf(element, lengthOf);
        if (!pathData && !group && name != "use") return;

        inherit(element, state);
        if (depth > 0 && (viewport || name == "use")) {
            state.transform = state.transform * Affine::translation({lengthOf("x", 0), lengthOf("y", 0)});
            state.transform = state.transform * stretchOf(element, user.empty() ? element : user, page_);
        }
        if (group) {
            for (const pugi::xml_node child : element) draw(child, state, depth + 1);
        } else if (!pathData) {
            state.user = element;
            draw(linkedFrom(element), state, depth + 1);
        } else if (state.visible) {
            visit_({element, std::move(*pathData), state.transform, page_, state.stroked});
        }
    }

    void enter(pugi::xml_node element, int depth) {
        if (element.type() == pugi::node_element) current_ = element;
        if (depth > kMaxNesting) throw svg::Malformed("a <use> leads back to itself, or through too many others");
        drawnBytes_ += kBytesPerElement + std::string_view(element.name()).size();
        for (const pugi::xml_attribute attribute : element.attributes()) {
            drawnBytes_ += std::string_view(attribute.name()).size() + std::string_view(attribute.value()).size();
        }
        if (drawnBytes_ > kMostDrawnBytes) throw svg::Malformed("the file draws too much; keep only the road");
    }

    bool isHidden(pugi::xml_node element) const {
        return styles_.valueOf(element, "display") == "none" ||
               xmlDecimal(styles_.valueOf(element, "opacity").value_or("")) == 0.0;
    }

    void inherit(pugi::xml_node element, Inherited& state) const {
        const std::string_view visibility = styles_.valueOf(element, "visibility").value_or("inherit");
        if (visibility != "inherit") state.visible = visibility == "visible";
        const std::string_view stroke = styles_.valueOf(element, "stroke").value_or("inherit");
        if (stroke != "inherit") state.stroked = stroke != "none";
        const std::string_view transform = svg::property(element, "transform").value_or("none");
        if (transform != "none") state.transform = state.transform * svg::parseTransform(transform);
    }

    /// A broken link draws nothing, as in a browser.
    pugi::xml_node linkedFrom(pugi::xml_node use) const {
        const std::string_view link = svg::property(use, "href").value_or(use.attribute("xlink:href").value());
        const auto found = link.starts_with('#') ? ids_.find(link.substr(1)) : ids_.end();
        return found != ids_.end() ? found->second : pugi::xml_node();
    }

    pugi::xml_node root_;
    pugi::xml_node current_;
    StyleSheet styles_;
    const std::function<void(const VisibleShape&)>& visit_;
    std::map<std::string_view, pugi::xml_node> ids_;
    Vec2 page_;
    std::size_t drawnBytes_ = 0;
};

}  // namespace

bool forEachVisibleShape(std::string_view utf8, pugi::xml_node root,
                         const std::function<void(const VisibleShape&)>& visit, Diagnostics& diagnostics) {
    ShapeFinder finder(root, visit);
    try {
        finder.run();
        return true;
    } catch (const svg::Malformed& problem) {
        diagnostics.error(positionAt(utf8, offsetOf(finder.current())),
                          fmt::format("in <{}>: {}", localName(finder.current()), problem.what()));
        return false;
    }
}

}  // namespace hairpin::road
