#include "road/track/toml_track.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "road/track/scale_track.hpp"
#include "road/track/toml_parts.hpp"

namespace hairpin::road {
namespace {

constexpr std::array<std::string_view, 17> kTrackKeys{"format", "name",    "author", "theme", "closed",     "laps",
                                                      "width",  "lanes",   "spline", "ease",  "seed",       "traffic",
                                                      "time",   "weather", "points", "bends", "checkpoints"};

void readSettings(TomlTable& root, const ImportOptions& options, Track& track) {
    track.name = root["name"].text().value_or("");
    track.author = root["author"].text().value_or("");
    track.theme = root["theme"].text().value_or(track.theme);
    track.themeSource = root["theme"].position();
    const std::optional<bool> closed = root["closed"].boolean();
    track.closed = options.closed.value_or(closed.value_or(track.closed));
    track.laps = root["laps"].integer({1, kMaxLaps}).value_or(track.closed ? track.laps : 1);
    if (!track.closed && track.laps > 1) {
        root["laps"].warning(fmt::format("an open road is driven once, not {} times; remove 'laps'", track.laps));
        track.laps = 1;
    }
    track.width = root["width"].number(kWidthRange).value_or(track.width);
    track.lanes = root["lanes"].integer(kLanesRange).value_or(track.lanes);
    const std::optional<SplineKind> spline = root["spline"].choice<SplineKind>(kSplineNames);
    track.spline = spline.value_or(track.spline);
    track.shapeKnown = (closed || !root["closed"]) && (spline || !root["spline"]);
    track.ease = root["ease"].number({0, kMaxEase}).value_or(track.ease);
    track.seed = root["seed"].integer({0, std::numeric_limits<int>::max()}).value_or(track.seed);
    track.traffic = root["traffic"].integer({0, kMaxTraffic}).value_or(track.traffic);
    track.time = root["time"].choice<TimeOfDay>(kTimeNames);
    track.weather = root["weather"].choice<Weather>(kWeatherNames);
}

}  // namespace

void checkLeftoverKeys(TomlTable& table, std::string_view listName) {
    for (const std::string_view key : kTrackKeys) {
        if (table.knows(key) || !table.peek(key)) continue;
        table.refuse(key).error(fmt::format(
            "'{}' is a key of the whole track, but here it belongs to [[{}]]; move it above the first [[...]] line",
            key, listName));
    }
    table.warnOfUnknownKeys();
}

std::optional<Track> readTomlTrack(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    const std::optional<TomlDocument> document = TomlDocument::parse(utf8, diagnostics);
    if (!document) return std::nullopt;
    TomlTable root = document->root();
    if (!root.checkFormat(kTrackFormat)) return std::nullopt;

    Track track;
    readSettings(root, options, track);
    const int errorsBefore = diagnostics.errorCount();
    readShape(root, track, diagnostics);
    scaleTrack(track, options.scale, diagnostics);
    if (diagnostics.errorCount() > errorsBefore || diagnostics.hopeless()) track.shapeKnown = false;
    readPlacements(root, track);
    root.warnOfUnknownKeys();
    return track;
}

}  // namespace hairpin::road
