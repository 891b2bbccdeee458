#include "game/cli/track_argument.hpp"

#include "game/cli/output.hpp"

namespace hairpin::cli {
namespace {

constexpr std::pair kScaleFlagRange{1e-6, 1e6};
constexpr std::pair kFeatureFlagRange{0.0, 1e6};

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
    };
}

road::ImportOptions ImportFlags::importOptions() const {
    return {.closed = open_ || closed_ ? std::optional(closed_) : std::nullopt,
            .feature = feature_,
            .scale = scale_,
            .reverse = reverse_,
            .mirror = mirror_};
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
