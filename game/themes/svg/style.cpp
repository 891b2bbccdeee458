#include "game/themes/svg/style.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/themes/svg/values.hpp"
#include "road/text/nearest_name.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr auto kDataAttributes = std::to_array<std::string_view>(
    {"data-kind", "data-shadow", "data-mirror", "data-depth", "data-plane", "data-at", "data-glow", "data-night",
     "data-only", "data-sunset", "data-shade", "data-detail", "data-spans", "data-sunken", "data-height"});

constexpr auto kUnsupportedProperties =
    std::to_array<std::string_view>({"mask", "filter", "stroke-dasharray", "marker", "marker-start", "marker-mid",
                                     "marker-end", "mix-blend-mode", "vector-effect", "transform-origin"});

/// An element is asked for dozens of properties, and has few. This says no to most without searching.
class Asked : public Element {
public:
    explicit Asked(Element element) : Element(element) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            present_ |= name == "style" ? ~std::uint64_t{0} : bitOf(name);
        }
    }
    bool mayHave(std::string_view name) const { return (present_ & bitOf(name)) != 0; }

private:
    static std::uint64_t bitOf(std::string_view name) {
        return name.empty() ? 0 : std::uint64_t{1} << (name.size() * 7 + name.back()) % 64;
    }

    std::uint64_t present_ = 0;
};

std::optional<std::string_view> asked(const Asked& element, std::string_view name) {
    return element.mayHave(name) ? property(element, name) : std::nullopt;
}

void warnOfUnsupported(const Asked& element, SourceTree& document) {
    for (const pugi::xml_attribute attribute : element.attributes()) {
        const std::string_view name = attribute.name();
        const bool editorsOwn = name == "data-name" || name.starts_with("data-figma");
        if (name.starts_with("data-") && !editorsOwn && std::ranges::count(kDataAttributes, name) == 0) {
            document.warn(element,
                          fmt::format("unknown attribute '{}'; {}", name, road::suggestName(name, kDataAttributes)));
        }
    }
    for (const std::string_view name : kUnsupportedProperties) {
        const std::string_view value = asked(element, name).value_or("none");
        if (value != "none" && value != "normal" && value != "0") {
            document.warn(element,
                          fmt::format("'{}' is not supported, and is ignored; draw the effect as shapes", name));
        }
    }
}

double numberOf(const Asked& element, std::string_view name) {
    return road::svg::parseLength(asked(element, name).value_or("0"));
}

/// The index of a property's value among `names`.
std::optional<std::size_t> choiceOf(const Asked& element, std::string_view name,
                                    std::initializer_list<std::string_view> names) {
    const std::optional<std::string_view> value = asked(element, name);
    if (!value) return std::nullopt;
    const auto found = std::find(names.begin(), names.end(), *value);
    if (found != names.end()) return found - names.begin();
    throw Malformed(fmt::format("'{}' cannot be '{}'; {}", name, *value, road::suggestName(*value, names)));
}

double opacityOf(const Asked& element, std::string_view name, double fallback) {
    const std::optional<std::string_view> value = asked(element, name);
    return value ? std::clamp(parseShare(*value), 0.0, 1.0) : fallback;
}

void readPaint(const Asked& element, Style& style) {
    style.fill = asked(element, "fill").value_or(style.fill);
    style.stroke = asked(element, "stroke").value_or(style.stroke);
    if (const auto color = asked(element, "color")) style.color = parseColor(*color, style.color);
    if (const auto rule = choiceOf(element, "fill-rule", {"nonzero", "evenodd"})) style.evenOdd = *rule == 1;
    if (const auto visibility = asked(element, "visibility")) style.visible = *visibility == "visible";
    style.opacity *= opacityOf(element, "opacity", 1);
    style.fillOpacity = opacityOf(element, "fill-opacity", style.fillOpacity);
    style.strokeOpacity = opacityOf(element, "stroke-opacity", style.strokeOpacity);
    style.shade += numberOf(element, "data-shade");
}

void readPen(const Asked& element, Style& style, const SourceTree& document) {
    Pen& pen = style.pen;
    pen.width = document.lengthOf(element, "stroke-width", pen.width);
    if (const auto cap = choiceOf(element, "stroke-linecap", {"butt", "round", "square"}))
        pen.cap = static_cast<LineCap>(*cap);
    if (const auto join = choiceOf(element, "stroke-linejoin", {"miter", "round", "bevel"}))
        pen.join = static_cast<LineJoin>(*join);
    if (asked(element, "stroke-miterlimit")) pen.mitreLimit = numberOf(element, "stroke-miterlimit");
    if (const auto order = asked(element, "paint-order"))
        style.strokeFirst = order->find("stroke") < order->find("fill");
}

/// A length that may be relative to the font's size. Keywords such as `medium` and `normal` give the fallback.
double fontLengthOf(const Asked& element, std::string_view name, double fallback, double em,
                    const SourceTree& document) {
    const std::string_view text = asked(element, name).value_or("");
    if (text.empty() || road::isLetter(text[0])) return fallback;
    if (text.ends_with('%')) return parseShare(text) * em;
    if (text.ends_with("em")) return road::svg::Scanner(text).number() * em;
    return document.lengthOf(element, name);
}

void readFont(const Asked& element, Style& style, const SourceTree& document) {
    style.fontSize = fontLengthOf(element, "font-size", style.fontSize, style.fontSize, document);
    style.letterSpacing = fontLengthOf(element, "letter-spacing", style.letterSpacing, style.fontSize, document);
    if (const auto family = asked(element, "font-family")) {
        style.bodyFont = family->find("Play") != std::string_view::npos;
        style.foreignFont = !style.bodyFont && family->find("Roboto") == std::string_view::npos;
    }
    if (const auto anchor = choiceOf(element, "text-anchor", {"start", "middle", "end"})) {
        style.anchor = static_cast<double>(*anchor) / 2;
    }
}

void readDetail(std::string_view text, Appearance& look) {
    const auto isLevel = [](char digit) {
        return digit >= '0' && digit < '0' + static_cast<int>(kDetailLevels.size());
    };
    const bool ranged = text.size() == 3 && text[1] == '-' && isLevel(text[2]) && text[0] <= text[2];
    if ((text.size() != 1 && !ranged) || !isLevel(text[0])) {
        throw Malformed("'data-detail' must be a first level from 0 to 4, such as 2, or a range such as 0-1");
    }
    look.firstLevel = std::max<std::size_t>(look.firstLevel, text[0] - '0');
    if (ranged) look.lastLevel = std::min<std::size_t>(look.lastLevel, text[2] - '0');
}

void readAppearance(const Asked& element, Style& style) {
    Appearance& look = style.appearance;
    if (const auto glow = asked(element, "data-glow")) look.glows = *glow != "no";
    if (const auto color = asked(element, "data-night")) look.night = parseColor(*color, style.color);
    if (const auto color = asked(element, "data-sunset")) look.sunset = parseColor(*color, style.color);
    if (const auto only = choiceOf(element, "data-only", {"day", "night"}))
        look.hours = *only == 0 ? Hours::Day : Hours::Night;
    if (const auto detail = asked(element, "data-detail")) readDetail(*detail, look);
}

/// The transforms around a plane place and scale it; those on and within it move things along it.
void readPlane(const Asked& element, Style& style, SourceTree& document) {
    const Affine outer = style.transform;
    const double scale = outer.scale();
    style.plane.origin.depth += numberOf(element, "data-depth") * scale;
    const std::optional<std::size_t> which = choiceOf(element, "data-plane", {"side", "ground"});
    if (!which || scale == 0) return;
    if (style.plane.xAxis.depth != 0 || style.plane.yAxis.depth != 0) {
        throw Malformed("a 'data-plane' cannot lie within another; move it out");
    }
    const double at = numberOf(element, "data-at");
    if (*which == 0) {
        style.plane = {style.plane.place(outer({at, 0})), {{}, 1}, {outer.y / scale}};
    } else {
        style.plane = {style.plane.place(outer({0, at})), {outer.x / scale}, {{}, -1}};
    }
    if (std::exchange(style.window, nullptr) && !style.plain)
        document.warn(element, "a 'clip-path' around a 'data-plane' does not clip it; move the clip within");
    style.transform = Affine::scaling(scale, scale);
}

}  // namespace

bool flagOf(Element element, std::string_view name, bool fallback) {
    const std::string_view value = property(element, name).value_or(fallback ? "yes" : "no");
    if (value != "yes" && value != "no") throw Malformed(fmt::format("'{}' must be yes or no", name));
    return value == "yes";
}

Style styleOf(Element node, const Style& outer, SourceTree& document) {
    const Asked element(node);
    warnOfUnsupported(element, document);
    Style style = outer;
    readPaint(element, style);
    readPen(element, style, document);
    readFont(element, style, document);
    readAppearance(element, style);
    readPlane(element, style, document);
    if (const auto transform = asked(element, "transform"))
        style.transform = style.transform * parseTransform(*transform);
    return style;
}

}  // namespace hairpin::themes::svg
