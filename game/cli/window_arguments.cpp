#include "game/cli/window_arguments.hpp"

#include <fmt/format.h>

#include <charconv>

#include "game/cli/output.hpp"

namespace hairpin::cli {
namespace {

constexpr int kFewestPixels = 64;
constexpr int kMostPixels = 8192;

std::optional<platform::Size> parseSize(std::string_view text) {
    platform::Size size{0, 0};
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.width).ptr;
    if (cross == end || (*cross != 'x' && *cross != 'X') || std::from_chars(cross + 1, end, size.height).ptr != end) {
        return std::nullopt;
    }
    const auto [shorter, longer] = std::minmax(size.width, size.height);
    return shorter >= kFewestPixels && longer <= kMostPixels ? std::optional(size) : std::nullopt;
}

}  // namespace

Option SizeArgument::option() {
    const auto check = [](const std::string& text) {
        if (parseSize(text)) return std::string();
        return fmt::format("'{}' is not a size such as 1280x720, from {} to {} each way", text, kFewestPixels,
                           kMostPixels);
    };
    return {.names = "--size",
            .target = &text_,
            .help = "Pixels, as WxH (default 1280x720)",
            .placeholder = "WxH",
            .check = check};
}

platform::Size SizeArgument::size() const {
    return parseSize(text_).value_or(platform::Size{});
}

std::shared_ptr<const world::Scene> loadScene(const TrackArgument& track) {
    road::Diagnostics diagnostics(track.file().string());
    return orFail(world::loadScene(track.file(), diagnostics, track.importOptions()), diagnostics);
}

}  // namespace hairpin::cli
