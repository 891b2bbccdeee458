#pragma once

#include <string_view>
#include <vector>

#include "game/content/car_spec.hpp"

namespace hairpin::content {

/// Those in assets/cars, which are all that rivals drive; the default first. Read once; throws std::runtime_error with
/// the file, line and cause if one is broken.
const std::vector<CarSpec>& builtInCars();
bool isBuiltInCar(std::string_view id);

/// A file in the player's folder of cars.
struct OwnCar {
    std::filesystem::path file;
    std::optional<CarSpec> spec;  ///< nothing if it has errors

    std::string id() const { return file.stem().string(); }
};

/// Like readCarSpec, but its id must be one that an own car can have.
std::optional<CarSpec> readOwnCar(const std::filesystem::path& file, road::Diagnostics& diagnostics);

/// By id, broken ones included, as the folder was when it was last read. Any thread may ask.
const std::vector<OwnCar>& ownCars();
/// Reads the folder again. References to what was read before stay good.
void rereadOwnCars();
/// Null if the folder has no such file.
const OwnCar* findOwnCar(std::string_view id);

/// Built in or the player's own. The default car if there is none of that id, or it is broken.
const CarSpec& carById(std::string_view id);
/// The id itself, for a car that this machine doesn't have.
std::string_view carName(std::string_view id);

}  // namespace hairpin::content
