#include "game/themes/svg/source_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "game/themes/svg/entities.hpp"
#include "road/svg/page.hpp"
#include "road/svg/style_sheet.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kMostWarnings = 40;
// <use> multiplies what a file holds, so this counts what is drawn rather than what is written.
constexpr std::size_t kMostBytesRead = 48U << 20U;
constexpr std::size_t kBytesPerChild = 16;

std::string_view prefixOf(Element element) {
    const std::string_view name = element.name();
    return name.substr(0, name.find(':') + 1);
}

}  // namespace

bool isHidden(Element element) {
    return property(element, "display") == "none";
}

SourceTree::SourceTree(std::string_view utf8, road::Diagnostics& diagnostics) : text_(utf8), diagnostics_(diagnostics) {
    constexpr unsigned kOptions = pugi::parse_default | pugi::parse_doctype | pugi::parse_ws_pcdata;
    const pugi::xml_parse_result result = xml_.load_buffer(utf8.data(), utf8.size(), kOptions, pugi::encoding_utf8);
    if (!result) {
        diagnostics.error(positionAt(result.offset), fmt::format("this is not valid XML: {}", result.description()));
        return;
    }
    root_ = road::childNamed(xml_, "svg");
    if (!root_) diagnostics.error({}, "this is not an SVG drawing: it has no <svg> element");
}

void SourceTree::resolve() {
    expandEntities(xml_);
    road::svg::inlineStyleSheets(root_, [&](Element sheet, std::string_view selector) {
        warn(sheet, fmt::format("the style sheet's rule for {} is ignored; select by one element's name, class or id",
                                road::excerpt(selector)));
    });
    page_ = road::svg::pageSizeOf(root_);
    namesKinds_ = property(root_, "data-kind").has_value();
    // find_node walks the whole tree without recursion, however deep it is.
    root_.find_node([&](Element element) {
        namesKinds_ = namesKinds_ || !element.attribute("data-kind").empty();
        if (const pugi::xml_attribute id = element.attribute("id")) {
            if (!ids_.emplace(id.value(), element).second) repeatedIds_.emplace(id.value(), element);
        }
        return false;
    });
}

bool SourceTree::isSilent(Element element) const {
    constexpr auto kSilent = std::to_array<std::string_view>(
        {"style", "defs", "title", "desc", "metadata", "symbol", "linearGradient", "radialGradient", "clipPath", "mask",
         "filter", "pattern", "marker", "script", "color-profile", "font", "view"});
    const std::string_view prefix = prefixOf(element);
    return element.type() != pugi::node_element || (!prefix.empty() && prefix != "svg:" && prefix != prefixOf(root_)) ||
           std::ranges::count(kSilent, road::localName(element)) > 0;
}

double SourceTree::lengthOf(Element element, std::string_view name, double fallback) const {
    return road::svg::pixelsOf(element, name, fallback, page_);
}

Element SourceTree::find(std::string_view reference) {
    if (!reference.starts_with('#')) throw Malformed("a link must be '#' and the id of an element in the same file");
    const std::string_view id = reference.substr(1);
    const auto found = ids_.find(id);
    if (found == ids_.end()) throw Malformed(fmt::format("nothing in this file has the id '{}'", id));
    if (const auto again = repeatedIds_.find(id); again != repeatedIds_.end())
        warn(again->second, fmt::format("the id '{}' is used twice, and the first counts; rename one", id));
    return found->second;
}

Element SourceTree::findUrl(std::string_view value) {
    constexpr std::string_view kUrl = "url(";
    if (!value.starts_with(kUrl)) return {};
    value.remove_prefix(std::min(value.find_first_not_of("\"' ", kUrl.size()), value.size()));
    return find(value.substr(0, value.find_first_of("\"' )")));
}

Element SourceTree::linkedFrom(Element element) {
    if (const std::optional<std::string_view> reference = property(element, "href")) return find(*reference);
    for (const pugi::xml_attribute attribute : element.attributes()) {
        if (std::string_view(attribute.name()).ends_with(":href")) return find(road::trimmed(attribute.value()));
    }
    return {};
}

void SourceTree::spend(Element element) {
    for (const pugi::xml_attribute attribute : element.attributes())
        bytesRead_ += std::string_view(attribute.name()).size() + std::string_view(attribute.value()).size();
    for (const Element child : element.children())
        bytesRead_ += kBytesPerChild + std::string_view(child.value()).size();
    if (bytesRead_ > kMostBytesRead) throw Malformed("the file draws too much, counting each <use>; simplify it");
}

void SourceTree::warn(Element element, const std::string& message) {
    if (warnings_.size() < kMostWarnings && warnings_.insert(message).second) {
        diagnostics_.warning(positionOf(element), message);
    }
}

road::SourcePosition SourceTree::positionAt(std::ptrdiff_t offset) const {
    return road::positionAt(text_, std::max<std::ptrdiff_t>(offset, 0));
}

}  // namespace hairpin::themes::svg
