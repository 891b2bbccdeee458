#pragma once

#include <string>
#include <string_view>

#include "game/editor/model/actions.hpp"
#include "game/editor/model/outline.hpp"

namespace hairpin::editor::model {

inline constexpr std::string_view kTidy = R"(# My track
name = 'Tidy'   # in single quotes
laps = 0x3
mine = { keep = "me]", when = 1979-05-27 07:32:00 }

points = [  # metres
  [0, 0],
  # the long straight
  [0.0, 4e2, 6],   # the crest
  { y = 520, x = 260, width = 9, note = "narrow, # here" },
  [4_20, 180],
  [300, -150],
]
checkpoints = [1.5, 3.25]

# under the hill
[[sections]]
from = 1.25
to = 2.5
kind = "tunnel"
left = "cliff"

[[scenery]]
from = 4.5
to = 0.5
kind = "palm"
side = "left"

[notes]
text = """
points = [
[[sections]] "" """
)";

inline Document documentOf(std::string_view bytes) {
    return {std::string(bytes), "test.toml"};
}

template <typename Value>
bool setProperty(Document& document, const std::string& name, Value road::Track::*property,
                 const std::type_identity_t<Value>& value) {
    return document.edit(name, [&](Draft& draft) { draft.track.*property = value; });
}

/// As the editor's panels set a key of a point. False if there is no such point.
inline bool setOfPoint(Document& document, const std::string& name, std::optional<double> road::Waypoint::*key,
                       int index, std::optional<double> value) {
    return index >= 0 && index < std::ssize(document.track().points) &&
           document.edit(name, [&](Draft& draft) { draft.track.points[index].*key = value; });
}

inline bool setHeight(Document& document, int index, std::optional<double> height) {
    return setOfPoint(document, "Set height", &road::Waypoint::height, index, height);
}

inline bool setWidth(Document& document, int index, std::optional<double> width) {
    return setOfPoint(document, "Set width", &road::Waypoint::width, index, width);
}

/// The text with its first `from` replaced. Throws if there is none.
inline std::string with(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

inline std::string withLineBreaks(std::string_view text, std::string_view lineBreak) {
    std::string result;
    for (const char c : text) result += c == '\n' ? lineBreak : std::string_view(&c, 1);
    return result;
}

/// From Latin-1, little-endian and with a byte order mark.
inline std::string asUtf16(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char c : text) bytes += {c, '\0'};
    return bytes;
}

inline road::Vec2 groundAt(const Document& document, double place) {
    const road::Road& road = document.level()->road;
    return road.positionAt(road.distanceOfWaypoint(place));
}

}  // namespace hairpin::editor::model
