#include "road/import/drawing/visible_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "road/svg/elements.hpp"
#include "road/svg/page.hpp"
#include "road/svg/style_sheet.hpp"
#include "road/svg/values.hpp"
#include "road/text/strings.hpp"
#include "road/text/xml_document.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// <use> multiplies what a file holds, so this bounds what is drawn rather than what is written.
constexpr std::size_t kMostDrawnBytes = 2 * kMaxFileBytes;
constexpr std::size_t kBytesPerElement = 32;

using svg::pixelsOf;

/// How an <svg> or <symbol> stretches its contents to the width and height that `sized` gives.
Affine stretchOf(pugi::xml_node element, pugi::xml_node sized, Vec2 page) {
    const std::optional<svg::ViewBox> box = svg::viewBoxOf(element);
    if (!box) return {};
    const double x = pixelsOf(sized, "width", page.x, page) / box->size.x;
    const double y = pixelsOf(sized, "height", page.y, page) / box->size.y;
    if (x <= 0 || y <= 0) return {};
    const bool free = svg::property(element, "preserveAspectRatio") == "none";
    return free ? Affine::scaling(x, y) : Affine::scaling(std::min(x, y), std::min(x, y));
}

class ShapeFinder {
public:
    ShapeFinder(pugi::xml_node root, const std::function<void(const VisibleShape&)>& visit)
        : root_(root), current_(root), visit_(visit) {
        root.find_node([&](pugi::xml_node element) {
            if (const pugi::xml_attribute id = element.attribute("id")) ids_.emplace(id.value(), element);
            return false;
        });
    }

    void run() {
        svg::inlineStyleSheets(root_);
        page_ = svg::pageSizeOf(root_);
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

    static bool isHidden(pugi::xml_node element) {
        return svg::property(element, "display") == "none" ||
               xmlDecimal(svg::property(element, "opacity").value_or("")) == 0.0;
    }

    static void inherit(pugi::xml_node element, Inherited& state) {
        const std::string_view visibility = svg::property(element, "visibility").value_or("inherit");
        if (visibility != "inherit") state.visible = visibility == "visible";
        const std::string_view stroke = svg::property(element, "stroke").value_or("inherit");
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
