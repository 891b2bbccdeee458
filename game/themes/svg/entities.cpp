#include "game/themes/svg/entities.hpp"

#include <map>
#include <string>
#include <string_view>

#include "road/svg/values.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes::svg {
namespace {

constexpr std::size_t kMostEntityBytes = 16U << 20U;
constexpr std::size_t kLongestEntityName = 64;

using Entities = std::map<std::string_view, std::string_view>;

Entities entitiesOf(std::string_view doctype) {
    constexpr std::string_view kStart = "<!ENTITY";
    Entities entities;
    for (std::size_t at = doctype.find(kStart); at != std::string_view::npos; at = doctype.find(kStart, at)) {
        at += kStart.size();
        const std::size_t open = doctype.find_first_of("\"'", at);
        const std::size_t close = open < doctype.size() ? doctype.find(doctype[open], open + 1) : open;
        if (close == std::string_view::npos) break;
        entities.emplace(road::trimmed(doctype.substr(at, open - at)), doctype.substr(open + 1, close - open - 1));
        at = close;
    }
    return entities;
}

std::string expanded(std::string_view text, const Entities& entities, std::size_t& bytes) {
    std::string result;
    for (std::size_t mark = text.find('&'); mark != std::string_view::npos; mark = text.find('&')) {
        result += text.substr(0, mark);
        text.remove_prefix(mark + 1);
        const std::size_t end = text.substr(0, kLongestEntityName).find(';');
        const auto found = end < text.size() ? entities.find(text.substr(0, end)) : entities.end();
        if (found == entities.end()) {
            result += '&';
            continue;
        }
        bytes += found->second.size();
        if (bytes > kMostEntityBytes) throw road::svg::Malformed("the entities come to too much; save without them");
        result += found->second;
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

}  // namespace

void expandEntities(pugi::xml_document& document) {
    const Entities entities =
        entitiesOf(document.find_child([](pugi::xml_node node) { return node.type() == pugi::node_doctype; }).value());
    if (entities.empty()) return;
    std::size_t bytes = 0;
    document.find_node([&](pugi::xml_node element) {
        for (pugi::xml_attribute attribute : element.attributes())
            attribute.set_value(expanded(attribute.value(), entities, bytes).c_str());
        return false;
    });
}

}  // namespace hairpin::themes::svg
