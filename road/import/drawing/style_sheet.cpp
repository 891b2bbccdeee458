#include "road/import/drawing/style_sheet.hpp"

#include <algorithm>

#include "road/svg/elements.hpp"
#include "road/text/strings.hpp"
#include "road/text/xml_document.hpp"

namespace hairpin::road {
namespace {

/// Removes the text up to the next `end`, and that too.
std::string_view takeUntil(std::string_view& text, std::string_view end) {
    const std::string_view taken = text.substr(0, text.find(end));
    text.remove_prefix(std::min(taken.size() + end.size(), text.size()));
    return taken;
}

std::string withoutComments(std::string_view css) {
    std::string kept;
    for (; !css.empty(); takeUntil(css, "*/")) kept += takeUntil(css, "/*");
    return kept;
}

}  // namespace

StyleSheet::StyleSheet(pugi::xml_node root) {
    root.find_node([&](pugi::xml_node element) {
        if (isNamed(element, "style")) addRules(withoutComments(textOf(element)));
        return false;
    });
}

void StyleSheet::addRules(std::string_view css) {
    constexpr std::size_t kLongestKeyword = 16;
    constexpr std::size_t kMostValues = 100'000;
    while (!css.empty()) {
        std::string_view rule = takeUntil(css, "}");
        const std::string_view selectors = takeUntil(rule, "{");
        for (const std::string_view name : {"display", "visibility", "opacity", "stroke"}) {
            const std::optional<std::string_view> value = svg::declared(rule, name);
            for (std::string_view rest = selectors; value && !rest.empty() && values_.size() < kMostValues;) {
                values_[{std::string(trimmed(takeUntil(rest, ","))), name}] = value->substr(0, kLongestKeyword);
            }
        }
    }
}

std::optional<std::string_view> StyleSheet::valueOf(pugi::xml_node element, std::string_view name) const {
    std::optional<std::string_view> value = svg::property(element, name);
    if (!values_.empty() && !svg::declared(element.attribute("style").value(), name)) {
        const auto apply = [&](std::string mark, std::string_view selector) {
            const auto found = values_.find({std::move(mark.append(selector)), name});
            if (found != values_.end()) value = found->second;
        };
        apply("", localName(element));
        for (std::string_view classes = element.attribute("class").value(); !classes.empty();) {
            apply(".", takeUntil(classes, " "));
        }
        apply("#", element.attribute("id").value());
    }
    return value ? std::optional(trimmed(takeUntil(*value, "!"))) : std::nullopt;
}

}  // namespace hairpin::road
