#include "road/track/read_track.hpp"

#include <fmt/format.h>

#include "road/import/csv/csv_line.hpp"
#include "road/import/drawing/svg_line.hpp"
#include "road/import/geo/geojson_line.hpp"
#include "road/import/geo/gpx_line.hpp"
#include "road/import/geo/kml_line.hpp"
#include "road/import/geo/tcx_line.hpp"
#include "road/import/point_line.hpp"
#include "road/text/charset.hpp"
#include "road/text/strings.hpp"
#include "road/text/text_file.hpp"
#include "road/text/xml_text.hpp"
#include "road/track/toml_track.hpp"
#include "road/track/turn_track.hpp"

namespace hairpin::road {
namespace {

using TrackReader = std::optional<Track> (*)(std::string_view utf8, const ImportOptions&, Diagnostics&);
using LineReader = std::optional<PointLine> (*)(std::string_view utf8, const ImportOptions&, Diagnostics&);

template <LineReader kReadLine>
std::optional<Track> importLine(std::string_view utf8, const ImportOptions& options, Diagnostics& diagnostics) {
    std::optional<PointLine> line = kReadLine(utf8, options, diagnostics);
    return line ? trackFromLine(std::move(*line), options, diagnostics) : std::nullopt;
}

struct TrackFormat {
    std::string_view extension;
    TrackReader read = nullptr;
    bool hasFeatures = false;  ///< a file may hold several lines to choose from
    decltype(&decodeText) decode = decodeText;
    bool namesTrack = true;  ///< false if most files with this extension are something else
};

constexpr std::array kFormats{
    TrackFormat{".toml", readTomlTrack},
    TrackFormat{".csv", importLine<readCsvLine>},
    TrackFormat{".tsv", importLine<readCsvLine>},
    TrackFormat{".txt", importLine<readCsvLine>},
    TrackFormat{".geojson", importLine<readGeoJsonLine>, true},
    TrackFormat{".json", importLine<readGeoJsonLine>, true},
    TrackFormat{".gpx", importLine<readGpxLine>, true, decodeXml},
    TrackFormat{".kml", importLine<readKmlLine>, true, decodeXml},
    TrackFormat{".tcx", importLine<readTcxLine>, true, decodeXml},
    TrackFormat{".svg", importLine<readSvgLine>, true, decodeXml, false},
};

const TrackFormat* formatOf(const std::filesystem::path& file) {
    const std::string extension = lowerCase(file.extension().string());
    for (const TrackFormat& format : kFormats) {
        if (format.extension == extension) return &format;
    }
    return nullptr;
}

/// Notepad adds .txt to a name that ends in an extension that it doesn't know.
std::filesystem::path withoutAddedTxt(const std::filesystem::path& file) {
    return lowerCase(file.extension().string()) == ".txt" && formatOf(file.stem()) != nullptr ? file.stem() : file;
}

}  // namespace

std::vector<std::string_view> trackExtensions() {
    std::vector<std::string_view> extensions;
    extensions.reserve(kFormats.size());
    for (const TrackFormat& format : kFormats) {
        if (format.namesTrack) extensions.push_back(format.extension);
    }
    return extensions;
}

bool isTrackFile(const std::filesystem::path& file) {
    const TrackFormat* format = formatOf(file);
    return format != nullptr && format->namesTrack;
}

std::optional<Track> readTrack(const std::filesystem::path& file, Diagnostics& diagnostics,
                               const ImportOptions& options) {
    const std::optional<std::string> bytes = readBytes(file, diagnostics);
    return bytes ? parseTrack(*bytes, file, diagnostics, options) : std::nullopt;
}

std::optional<Track> parseTrack(std::string_view bytes, const std::filesystem::path& file, Diagnostics& diagnostics,
                                const ImportOptions& options) {
    const int errorsBefore = diagnostics.errorCount();
    std::optional<Track> track = parseDraft(bytes, file, diagnostics, options);
    return diagnostics.errorCount() > errorsBefore ? std::nullopt : std::move(track);
}

std::optional<Track> parseDraft(std::string_view bytes, const std::filesystem::path& file, Diagnostics& diagnostics,
                                const ImportOptions& options) {
    const int errorsBefore = diagnostics.errorCount();
    const std::filesystem::path named = withoutAddedTxt(file);
    const TrackFormat* format = formatOf(named);
    const std::optional<std::string> text = (format != nullptr ? format->decode : decodeText)(bytes, diagnostics);
    if (!text) return std::nullopt;
    if (format == nullptr) {
        diagnostics.error({}, fmt::format("{} is not named like a track; end its name in one of {}",
                                          excerpt(file.filename().string()), joined(trackExtensions(), ", ")));
        return std::nullopt;
    }
    if (trimmed(*text).empty()) {
        diagnostics.error({}, "the file is empty; a track needs points");
        return std::nullopt;
    }
    if (options.feature && !format->hasFeatures) {
        diagnostics.warning({}, fmt::format("a {} file holds one road; leave out --feature", format->extension));
    }
    std::optional<Track> track = format->read(*text, options, diagnostics);
    if (!track || (diagnostics.errorCount() > errorsBefore && format != &kFormats.front())) return std::nullopt;
    if (trimmed(track->name).empty()) track->name = toUtf8(named.stem().string());
    if (options.reverse) {
        track->prompts.clear();
        reverseTrack(*track);
    }
    if (options.mirror) mirrorTrack(*track);
    return track;
}

}  // namespace hairpin::road
