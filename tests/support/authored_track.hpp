#pragma once

#include "game/replay/author_lap.hpp"
#include "tests/support/recorded_lap.hpp"

namespace hairpin::testing {

/// A track's text with an `author_lap`.
inline std::string withAuthorLap(std::string_view toml, const std::string& lap) {
    return "author_lap = \"" + lap + "\"\n" + std::string(toml);
}

/// Throws if the track is refused.
inline std::shared_ptr<const content::Level> levelOf(std::string_view toml) {
    road::Diagnostics diagnostics;
    auto level = content::levelFromToml(toml, diagnostics);
    if (!level) throw std::runtime_error(describe(diagnostics.all().front()));
    return level;
}

/// A lap of a track by a test driver, who is nobody's profile.
inline replay::LapClaim claimOn(std::string_view toml, ai::DriverKind driver) {
    return replay::claimBestLap(recordedLap(*levelOf(toml), driver)).value();
}

inline constexpr std::string_view kKidney =
    "laps = 1\npoints = [[0, 0], [0, 200], [90, 260], [200, 120], [130, -60]]\n";

}  // namespace hairpin::testing
