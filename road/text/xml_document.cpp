#include "road/text/xml_document.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::road {
namespace {

/// The tree takes 64 bytes for each element and each run of text, however short, and 40 for each attribute.
bool checkXmlSize(std::string_view utf8, Diagnostics& diagnostics) {
    std::size_t marks = 0;
    const auto over = std::find_if(utf8.begin(), utf8.end(),
                                   [&](char c) { return (c == '<' || c == '=') && ++marks > kMaxXmlMarks; });
    if (over == utf8.end()) return true;
    diagnostics.error(positionAt(utf8, over - utf8.begin()),
                      fmt::format("over the limit of {} tags and attributes; keep only the track, with fewer points",
                                  readableNumber(kMaxXmlMarks)));
    return false;
}

struct TooDeepFinder : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        if (depth() >= kMaxNesting && node.type() == pugi::node_element) found = node;
        return found.empty();
    }

    pugi::xml_node found;
};

void explainXmlError(std::string_view utf8, const pugi::xml_parse_result& result, Diagnostics& diagnostics) {
    const std::size_t end = utf8.find_last_not_of(" \t\r\n");
    const auto offset = std::min(static_cast<std::size_t>(result.offset), end);
    if (result.status == pugi::status_no_document_element) {
        diagnostics.error({}, "there is no XML in this file; check that its extension fits what it holds");
    } else if (offset == end) {
        diagnostics.error(positionAt(utf8, end + 1),
                          "the file ends in the middle of its XML; it may be cut off, so save or download it again");
    } else {
        const std::size_t tag = std::min(utf8.rfind('<', offset), offset);
        const std::string_view rest = utf8.substr(tag);
        diagnostics.error(
            positionAt(utf8, tag),
            fmt::format("not valid XML at {}: {}; check this tag, and that those before it are closed",
                        excerpt(rest.substr(0, rest.find_first_of("\r\n"))), lowerCase(result.description())));
    }
}

}  // namespace

bool parseXml(std::string_view utf8, pugi::xml_document& document, Diagnostics& diagnostics) {
    if (!checkXmlSize(utf8, diagnostics)) return false;
    const pugi::xml_parse_result result =
        document.load_buffer(utf8.data(), utf8.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        explainXmlError(utf8, result, diagnostics);
        return false;
    }
    TooDeepFinder finder;
    if (document.traverse(finder)) return true;
    diagnostics.error(positionAt(utf8, offsetOf(finder.found)),
                      fmt::format("nesting is over the limit of {} levels; flatten it", kMaxNesting));
    return false;
}

pugi::xml_node parseXmlAs(XmlFormat format, std::string_view utf8, pugi::xml_document& document,
                          Diagnostics& diagnostics) {
    if (!parseXml(utf8, document, diagnostics)) return {};
    const pugi::xml_node root = document.document_element();
    if (isNamed(root, format.root)) return root;
    diagnostics.error(positionAt(utf8, offsetOf(root)), fmt::format("this XML holds {}, not '{}'; export it as {}",
                                                                    excerpt(root.name()), format.root, format.name));
    return {};
}

std::string_view localName(pugi::xml_node node) {
    const std::string_view full = node.name();
    return full.substr(full.find(':') + 1);
}

bool isNamed(pugi::xml_node node, std::string_view name) {
    return localName(node) == name;
}

pugi::xml_node childNamed(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return isNamed(child, name); });
}

std::optional<double> xmlDecimal(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool good = error == std::errc() && end == text.data() + text.size() && std::isfinite(value);
    return good ? std::optional(value) : std::nullopt;
}

bool meansNone(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    return word == "nan" || word == "-nan" || word == "null" || word == "none" || word == "undefined";
}

std::size_t offsetOf(pugi::xml_node element) {
    return std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0);
}

std::string textOf(pugi::xml_node element) {
    std::string text;
    for (const pugi::xml_node child : element) text += child.value();
    return std::string(trimmed(text));
}

}  // namespace hairpin::road
