#pragma once

#include <stdexcept>

#include "game/world/scene.hpp"
#include "tests/support/sample_tracks.hpp"

namespace hairpin::testing {

/// A track in its theme. Throws if either is refused.
inline std::shared_ptr<const world::Scene> sceneOf(const road::Track& track) {
    road::Diagnostics diagnostics;
    auto scene = world::loadScene(
        content::Course::of(std::make_shared<content::Level>(content::Level{"", track, built(track)})), diagnostics);
    if (!scene) throw std::runtime_error(describe(diagnostics.all().front()));
    return scene;
}

}  // namespace hairpin::testing
