#include "road/track/toml_track.hpp"

#include <fmt/format.h>

#include "road/import/point_line.hpp"
#include "road/text/strings.hpp"
#include "road/track/scale_track.hpp"
#include "road/track/toml_keys.hpp"

namespace hairpin::road {
namespace {

void finishSettings(ReadTable& root, const ImportOptions& options, Track& track) {
    track.themeSource = root["theme"].position();
    track.shapeKnown = !root.wrong("closed") && !root.wrong("spline");
    track.closed = options.closed.value_or(track.closed);
    if (track.closed) return;
    if (root.gives("laps") && track.laps > 1) {
        root["laps"].warning(fmt::format("an open road is driven once, not {} times; remove 'laps'", track.laps));
    }
    track.laps = 1;
}

void readShape(TomlTable& root, Track& track, Diagnostics& diagnostics) {
    const TomlValue points = root["points"];
    const TomlValue bends = root["bends"];
    track.shapeSource = (points ? points : bends).position();
    if (points && bends) bends.error("a track has either 'points' or 'bends', not both; remove one of them");
    if (!points && !bends) {
        points.error("there is no road; add points = [[0, 0], [0, 400], [300, 200]], or a list of 'bends'");
    }
    const auto read = [&](std::string_view name, auto& entries) {
        const std::vector<TomlValue> values = root[name].list();
        if (!checkPointCount(values.size(), root[name].position(), diagnostics)) return;
        for (const TomlValue& value : values) {
            if (!diagnostics.hopeless()) readEntry(value, name, entries);
        }
    };
    read("points", track.points);
    read("bends", track.bends);
}

/// Each placement may cover the whole road, so their number bounds the time to build it.
void readPlacements(TomlTable& root, Track& track) {
    root["prompts"];  // first among the lists that a message offers
    forEachPlacedList([&](auto member, const TrackList& list) {
        const std::vector<TomlValue> values = root[list.name].list();
        if (values.size() > list.most) {
            return values[list.most].error(fmt::format("over the limit of {} entries in this list; use fewer",
                                                       readableNumber(static_cast<double>(list.most))));
        }
        for (const TomlValue& value : values) readEntry(value, list.name, track.*member);
    });
}

}  // namespace

std::optional<Track> readTomlTrack(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    const std::optional<TomlDocument> document = TomlDocument::parse(utf8, diagnostics);
    if (!document) return std::nullopt;
    TomlTable table = document->root();
    if (!table.checkFormat(kTrackFormat)) return std::nullopt;

    Track track;
    ReadTable root(std::move(table), track);
    finishSettings(root, options, track);
    const int errorsBefore = diagnostics.errorCount();
    readShape(root, track, diagnostics);
    scaleTrack(track, scaleFor(track, options), diagnostics);
    if (diagnostics.errorCount() > errorsBefore || diagnostics.hopeless()) track.shapeKnown = false;
    readPlacements(root, track);
    root.warnOfUnknownKeys();
    return track;
}

}  // namespace hairpin::road
