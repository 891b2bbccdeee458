#pragma once

#include <filesystem>
#include <optional>
#include "road/math/vec2.hpp"

namespace hairpin::editor::model {

/// Which picture lies under a track's plan, and where.
struct Tracing {
    std::filesystem::path image;
    road::Vec2 centre;
    double width = 1000;  ///< metres
    double degrees = 0;   ///< clockwise
    double opacityPercent = 50;

    friend bool operator==(const Tracing&, const Tracing&) = default;
};

/// Each track's is kept in `folder` and not in the track, which would give a path of the author's to whoever gets it.
std::optional<Tracing> recallTracing(const std::filesystem::path& folder, const std::filesystem::path& track);
/// One without an image is forgotten.
std::error_code rememberTracing(const std::filesystem::path& folder, const std::filesystem::path& track,
                                const Tracing& tracing);

}  // namespace hairpin::editor::model
