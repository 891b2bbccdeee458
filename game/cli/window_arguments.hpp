#pragma once

#include "game/cli/track_argument.hpp"
#include "game/platform/window.hpp"
#include "game/world/scene.hpp"

namespace hairpin::cli {

/// --size WxH
class SizeArgument {
public:
    Option option();
    platform::Size size() const;

private:
    std::string text_;
};

/// The track with its theme. Prints the diagnostics to standard error; throws Failed if there were errors.
std::shared_ptr<const world::Scene> loadScene(const TrackArgument& track);

}  // namespace hairpin::cli
