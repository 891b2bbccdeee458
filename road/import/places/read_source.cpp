#include "road/import/places/read_source.hpp"

#include <algorithm>
#include <utility>
#include "road/import/places/map_track.hpp"
#include "road/import/places/measured_heights.hpp"
#include "road/import/places/osm_file.hpp"
#include "road/import/places/zip_file.hpp"
#include "road/import/projection.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/track/limits.hpp"
#include "road/track/track_keys.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::road::places {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kZippedKml = ".kmz";

constexpr std::array<std::string_view, 5> kMapEndings{".osm", ".osm.xml", ".osm.gz", ".osm.pbf", ".pbf"};

bool endsIn(const fs::path& file, std::string_view ending) {
    return lowerCase(file.filename().string()).ends_with(ending);
}

/// Empty if it is not named like a map.
std::string_view mapEndingOf(const fs::path& file) {
    const auto* const found =
        std::ranges::find_if(kMapEndings, [&](std::string_view each) { return endsIn(file, each); });
    return found != kMapEndings.end() ? *found : "";
}

std::optional<std::string> unzipKml(const fs::path& file, Diagnostics& diagnostics) {
    const std::optional<ZipFile> archive = ZipFile::open(file, ".kml", diagnostics);
    if (!archive) return std::nullopt;
    const std::vector<ZipFile::Entry>& entries = archive->entries();
    const auto usual = std::ranges::find(entries, "doc.kml", &ZipFile::Entry::name);
    return archive->unpack(usual != entries.end() ? *usual : entries.front(), kMaxFileBytes, diagnostics);
}

std::optional<Track> readLines(const fs::path& file, Diagnostics& diagnostics, const ImportOptions& options) {
    if (!options.stops.empty()) {
        diagnostics.error({},
                          "--from and --to find a drive on a map, such as a .osm file; leave them out for this one");
        return std::nullopt;
    }
    if (!endsIn(file, kZippedKml)) {
        const std::optional<std::string> bytes = readBytes(file, diagnostics);
        return bytes ? parseDraft(*bytes, file, diagnostics, options) : std::nullopt;
    }
    const std::optional<std::string> kml = unzipKml(file, diagnostics);
    return kml ? parseDraft(*kml, fs::path(file).replace_extension(".kml"), diagnostics, options) : std::nullopt;
}

bool addHeights(Track& track, const ImportOptions& options, Diagnostics& diagnostics) {
    if (options.heights.empty()) return true;
    if (!track.frame) {
        diagnostics.error(
            {}, "this road is not in latitude and longitude, so it has no place on a tile; leave out --heights");
        return false;
    }
    const int errorsBefore = diagnostics.errorCount();
    const Projection projection(*track.frame);
    std::vector<Vec2> places;
    places.reserve(track.points.size());
    for (const Waypoint& point : track.points) places.push_back(projection.toDegrees(point.position));
    HeightTiles tiles;
    for (const fs::path& file : options.heights) tiles.load(file, places, diagnostics);
    return diagnostics.errorCount() == errorsBefore && applyHeights(track, tiles, diagnostics);
}

std::optional<Track> readMap(const fs::path& file, Diagnostics& diagnostics, const ImportOptions& options) {
    const std::optional<MapData> map = readOsmFile(file, diagnostics);
    const std::optional<MapDrive> drive = map ? chooseDrive(*map, options, diagnostics) : std::nullopt;
    std::optional<Track> track = drive ? trackFromDrive(*drive, *map, options.closed, diagnostics) : std::nullopt;
    if (!track || !addHeights(*track, options, diagnostics)) return std::nullopt;
    track->theme = themeFor(*track, isRaceway(*drive));
    if (track->name.empty()) track->name = printable(stemOf(file));
    return track;
}

/// Scales and turns a track as its own file would be.
std::optional<Track> reshaped(const Track& track, const ImportOptions& reshaping, Diagnostics& diagnostics) {
    if (reshaping == ImportOptions()) return track;
    Diagnostics found;
    std::optional<Track> result = parseTrack(trackToToml(track), "import.toml", found, reshaping);
    // The lines of that text are not the file's.
    if (const std::optional<Diagnostic> error = found.firstError()) diagnostics.error({}, error->message);
    if (!result) return std::nullopt;
    result->shapeSource = result->themeSource = {};
    forEachList([&](auto member, const TrackList&) {
        for (auto& entry : (*result).*member) entry.source = {};
    });
    return result;
}

}  // namespace

/// Downloads get names like `map`, `interpreter` and `map.osm.txt`. Maps in other packings are told to be unpacked.
bool isMap(const fs::path& file) {
    return !mapEndingOf(file).empty() || endsIn(file, ".osm.bz2") || endsIn(file, ".osm.zip") ||
           ((!isTrackFile(file) || endsIn(file, ".txt")) && holdsMap(file));
}

bool isPackedOrMap(const fs::path& file) {
    return !mapEndingOf(file).empty() || endsIn(file, kZippedKml);
}

std::string stemOf(const fs::path& file) {
    const std::string name = file.filename().string();
    const std::string_view ending = mapEndingOf(file);
    return ending.empty() ? file.stem().string() : name.substr(0, name.size() - ending.size());
}

std::optional<Track> readDraft(const fs::path& file, Diagnostics& diagnostics, const ImportOptions& options) {
    const bool map = isMap(file);
    if (!map && options.heights.empty()) return readLines(file, diagnostics, options);
    // The road is measured where it really lies, and only then scaled or turned.
    ImportOptions inPlace = options;
    const ImportOptions reshaping{.scale = std::exchange(inPlace.scale, 1),
                                  .reverse = std::exchange(inPlace.reverse, false),
                                  .mirror = std::exchange(inPlace.mirror, false),
                                  .length = std::exchange(inPlace.length, std::nullopt)};
    std::optional<Track> track = map ? readMap(file, diagnostics, inPlace) : readLines(file, diagnostics, inPlace);
    if (track && !map) {
        if (!addHeights(*track, options, diagnostics)) return std::nullopt;
        if (themeFor(*track, false) == "alpine") track->theme = "alpine";
    }
    return track ? reshaped(*track, reshaping, diagnostics) : std::nullopt;
}

}  // namespace hairpin::road::places
