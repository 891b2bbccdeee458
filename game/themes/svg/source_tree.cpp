#include "game/themes/svg/source_tree.hpp"

#include <fmt/core.h>

#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kMostWarnings = 40;

}  // namespace

double lengthOf(Element element, std::string_view name, double fallback) {
    const std::optional<std::string_view> text = property(element, name);
    return text ? parseLength(*text) : fallback;
}

bool isNamed(Element element, std::string_view name) {
    return element.name() == name;
}

SourceTree::SourceTree(std::string_view utf8, road::Diagnostics& diagnostics) : text_(utf8), diagnostics_(diagnostics) {
    const pugi::xml_parse_result result =
        xml_.load_buffer(utf8.data(), utf8.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        diagnostics.error(positionAt(result.offset), fmt::format("this is not valid XML: {}", result.description()));
        return;
    }
    root_ = xml_.child("svg");
    if (!root_) diagnostics.error({}, "this is not an SVG drawing: it has no <svg> element");
    // find_node walks the whole tree without recursion, however deep it is.
    root_.find_node([&](Element element) {
        if (isNamed(element, "style")) warn(element, "style sheets are ignored; save the drawing with inline styles");
        if (const pugi::xml_attribute id = element.attribute("id")) {
            if (!ids_.emplace(id.value(), element).second) {
                warn(element, fmt::format("the id '{}' is used twice, and the first counts; rename one", id.value()));
            }
        }
        return false;
    });
}

Element SourceTree::find(std::string_view reference) const {
    if (!reference.starts_with('#')) throw Malformed("a link must be '#' and the id of an element in the same file");
    const auto found = ids_.find(reference.substr(1));
    if (found == ids_.end()) throw Malformed(fmt::format("nothing in this file has the id '{}'", reference.substr(1)));
    return found->second;
}

Element SourceTree::linkedFrom(Element element) const {
    for (const std::string_view name : {"href", "xlink:href"}) {
        if (const std::optional<std::string_view> reference = property(element, name)) return find(*reference);
    }
    return {};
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
