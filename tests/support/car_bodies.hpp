#pragma once

#include <gtest/gtest.h>

#include "game/themes/car_model.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {

inline constexpr std::array kBuiltInBodies{"wedge", "roadster",    "muscle", "rally", "prototype", "mini",
                                           "buggy", "streamliner", "saloon", "van",   "lorry",     "bus"};

/// Fails the test on any warning.
inline themes::CarModel builtInBody(const std::string& name) {
    road::Diagnostics diagnostics;
    std::optional<themes::CarModel> model =
        themes::loadCarModel(sourceFolder() / "assets/bodies" / (name + ".toml"), diagnostics);
    for (const road::Diagnostic& problem : diagnostics.all()) ADD_FAILURE() << describe(problem);
    return std::move(model).value_or(themes::CarModel{});
}

inline constexpr int kBodyHeaderLines = 4;

/// A body of the given parts, on small wheels.
inline std::optional<themes::CarModel> loadBodyOf(std::string_view parts, road::Diagnostics& diagnostics) {
    const std::string header =
        "format = 1\nwidth = 2\nlength = 4\n"
        "wheels.axles = [{ z = -5, radius = 0.1, width = 0.1 }, { z = 5, radius = 0.1, width = 0.1 }]\n";
    const ScratchFolder folder;
    return themes::loadCarModel(folder.write("body.toml", header + std::string(parts)), diagnostics);
}

}  // namespace hairpin::testing
