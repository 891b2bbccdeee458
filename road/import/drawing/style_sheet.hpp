#pragma once

#include <map>
#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>

namespace hairpin::road {

/// What a drawing's <style> elements say about whether things are seen. Illustrator hides layers this way.
/// Only selectors of one class, id or element name are understood.
class StyleSheet {
public:
    explicit StyleSheet(pugi::xml_node root);

    /// The element's own `display`, `visibility`, `opacity` or `stroke`, wherever that is set.
    std::optional<std::string_view> valueOf(pugi::xml_node element, std::string_view name) const;

private:
    void addRules(std::string_view css);

    std::map<std::pair<std::string, std::string_view>, std::string> values_;  ///< by selector and property
};

}  // namespace hairpin::road
