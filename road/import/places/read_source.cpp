#include "road/import/places/read_source.hpp"

#include "road/import/places/map_track.hpp"
#include "road/import/places/measured_heights.hpp"
#include "road/import/places/osm_file.hpp"
#include "road/import/places/zip_entry.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/track/track_keys.hpp"
#include "road/track/write_track.hpp"

namespace hairpin::road::places {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kZippedKml = ".kmz";

struct MapFormat {
    std::string_view ending;
    OsmPacking packing;
};
constexpr std::array kMapFormats{MapFormat{".osm", OsmPacking::Xml}, MapFormat{".osm.xml", OsmPacking::Xml},
                                 MapFormat{".osm.gz", OsmPacking::Gzip}, MapFormat{".osm.pbf", OsmPacking::Pbf},
                                 MapFormat{".pbf", OsmPacking::Pbf}};

bool endsIn(const fs::path& file, std::string_view ending) {
    return lowerCase(file.filename().string()).ends_with(ending);
}

const MapFormat* mapFormatOf(const fs::path& file) {
    const auto* const found =
        std::ranges::find_if(kMapFormats, [&](const MapFormat& each) { return endsIn(file, each.ending); });
    return found != kMapFormats.end() ? found : nullptr;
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
    const std::optional<ZipEntry> kml = readZipEntry(file, ".kml", kMaxFileBytes, diagnostics);
    return kml ? parseDraft(kml->bytes, fs::path(file).replace_extension(".kml"), diagnostics, options) : std::nullopt;
}

bool addHeights(Track& track, const ImportOptions& options, Diagnostics& diagnostics) {
    if (options.heights.empty()) return true;
    if (!track.frame) {
        diagnostics.error(
            {}, "this road is not in latitude and longitude, so it has no place on a tile; leave out --heights");
        return false;
    }
    const int errorsBefore = diagnostics.errorCount();
    HeightTiles tiles;
    for (const fs::path& file : options.heights) tiles.load(file, diagnostics);
    return diagnostics.errorCount() == errorsBefore && applyHeights(track, tiles, diagnostics);
}

std::optional<Track> readMap(const fs::path& file, OsmPacking packing, Diagnostics& diagnostics,
                             const ImportOptions& options) {
    const std::optional<MapData> map = readOsmFile(file, packing, diagnostics);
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

bool isPackedOrMap(const fs::path& file) {
    return mapFormatOf(file) != nullptr || endsIn(file, kZippedKml);
}

std::string stemOf(const fs::path& file) {
    const std::string name = file.filename().string();
    const MapFormat* format = mapFormatOf(file);
    return format != nullptr ? name.substr(0, name.size() - format->ending.size()) : file.stem().string();
}

std::optional<Track> readDraft(const fs::path& file, Diagnostics& diagnostics, const ImportOptions& options) {
    const MapFormat* format = mapFormatOf(file);
    if (format == nullptr && options.heights.empty()) return readLines(file, diagnostics, options);
    // The road is measured where it really lies, and only then scaled or turned.
    ImportOptions inPlace = options;
    const ImportOptions reshaping{.scale = std::exchange(inPlace.scale, 1),
                                  .reverse = std::exchange(inPlace.reverse, false),
                                  .mirror = std::exchange(inPlace.mirror, false),
                                  .length = std::exchange(inPlace.length, std::nullopt)};
    std::optional<Track> track = format != nullptr ? readMap(file, format->packing, diagnostics, inPlace)
                                                   : readLines(file, diagnostics, inPlace);
    if (track && format == nullptr) {
        if (!addHeights(*track, options, diagnostics)) return std::nullopt;
        if (themeFor(*track, false) == "alpine") track->theme = "alpine";
    }
    return track ? reshaped(*track, reshaping, diagnostics) : std::nullopt;
}

}  // namespace hairpin::road::places
