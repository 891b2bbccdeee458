#include "game/cli/track_argument.hpp"

#include <charconv>
#include "game/cli/output.hpp"
#include "road/import/projection.hpp"
#include "road/text/strings.hpp"
#include "road/track/limits.hpp"

namespace hairpin::cli {
namespace {

constexpr std::pair kScaleFlagRange{1e-6, 1e6};
constexpr std::pair kFeatureFlagRange{0.0, 1e6};

/// As longitude and latitude.
std::optional<road::Vec2> placeIn(std::string_view text) {
    const auto degrees = [](std::string_view part, double most) -> std::optional<double> {
        part = road::trimmed(part);
        double value = 0;
        const auto [end, error] = std::from_chars(part.data(), part.data() + part.size(), value);
        return error == std::errc() && end == part.data() + part.size() && std::abs(value) <= most
                   ? std::optional(value)
                   : std::nullopt;
    };
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto latitude = degrees(text.substr(0, comma), road::kMaxLatitude);
    const auto longitude = degrees(text.substr(comma + 1), road::kMaxLongitude);
    return latitude && longitude ? std::optional(road::Vec2{*longitude, *latitude}) : std::nullopt;
}

std::string checkPlace(const std::string& text) {
    return placeIn(text)
               ? ""
               : road::excerpt(text) + " is not a latitude and a longitude in degrees, such as 42.5769,1.6672";
}

}  // namespace

std::vector<Option> ImportFlags::options() {
    return {
        {.names = "--open", .target = &open_, .help = "Read the road as a point-to-point stage"},
        {.names = "--closed", .target = &closed_, .help = "Read the road as a loop", .excludes = "--open"},
        {.names = "--reverse", .target = &reverse_, .help = "Drive the road the other way"},
        {.names = "--mirror", .target = &mirror_, .help = "Swap left and right"},
        {.names = "--scale",
         .target = &scale_,
         .help = "Multiply lengths and heights",
         .placeholder = "K",
         .range = kScaleFlagRange},
        {.names = "--feature",
         .target = &feature_,
         .help = "Which line of a file that holds several, counted from 0",
         .range = kFeatureFlagRange},
        {.names = "--columns",
         .target = &columns_,
         .help = "Which columns of a table hold x, y, lat, lon, height and width, by name or from 1",
         .placeholder = "x=NAME,y=NAME"},
        {.names = "--length",
         .target = &length_,
         .help = "Scale the road to this length",
         .placeholder = "METRES",
         .range = {{road::kMinRoadLength, road::kMaxRoadLength}},
         .excludes = "--scale"},
        {.names = "--from",
         .target = &from_,
         .help = "Where a drive over a map begins",
         .placeholder = "LAT,LON",
         .check = checkPlace,
         .needs = "--to"},
        {.names = "--via",
         .target = &via_,
         .help = "A place on the way; may be repeated",
         .placeholder = "LAT,LON",
         .check = checkPlace,
         .needs = "--from"},
        {.names = "--to",
         .target = &to_,
         .help = "Where it ends",
         .placeholder = "LAT,LON",
         .check = checkPlace,
         .needs = "--from"},
        {.names = "--heights",
         .target = &heights_,
         .help = "A .hgt tile of heights, zipped or not; may be repeated",
         .placeholder = "FILE"},
    };
}

road::ImportOptions ImportFlags::importOptions() const {
    road::ImportOptions options{.closed = open_ || closed_ ? std::optional(closed_) : std::nullopt,
                                .feature = feature_,
                                .scale = scale_,
                                .reverse = reverse_,
                                .mirror = mirror_,
                                .columns = columns_,
                                .length = length_ > 0 ? std::optional(length_) : std::nullopt,
                                .heights = {heights_.begin(), heights_.end()}};
    if (from_.empty()) return options;
    options.stops.push_back(placeIn(from_).value());
    for (const std::string& place : via_) options.stops.push_back(placeIn(place).value());
    options.stops.push_back(placeIn(to_).value());
    return options;
}

std::vector<Option> TrackArgument::options() {
    std::vector<Option> all{
        {.names = "TRACK", .target = &text, .help = "A track file, or the name of a level", .required = true}};
    for (Option& flag : flags.options()) all.push_back(std::move(flag));
    return all;
}

std::shared_ptr<const content::Course> TrackArgument::load() const {
    const std::filesystem::path path = file();
    road::Diagnostics diagnostics(path.string());
    return orFail(content::loadCourse(path, diagnostics, importOptions()), diagnostics);
}

}  // namespace hairpin::cli
