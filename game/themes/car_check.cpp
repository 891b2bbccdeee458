#include "game/themes/car_check.hpp"

#include "game/content/folders.hpp"
#include "game/themes/car_model.hpp"
#include "road/text/strings.hpp"

namespace hairpin::themes {

std::optional<content::CarSpec> checkOwnCar(const std::filesystem::path& file, road::Diagnostics& diagnostics) {
    std::error_code ignored;
    const bool builtIn = std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(),
                                                     content::assetsFolder() / "cars", ignored);
    auto car = builtIn ? content::readCarSpec(file, diagnostics) : content::readOwnCar(file, diagnostics);
    return car && loadCarModel(car->bodyFile, diagnostics) ? car : std::nullopt;
}

std::optional<std::string> whyNotDrivable(std::string_view id) {
    if (content::isBuiltInCar(id)) return std::nullopt;
    if (const content::OwnCar* own = content::findOwnCar(id)) {
        road::Diagnostics diagnostics(own->file.string());
        checkOwnCar(own->file, diagnostics);
        const std::optional<road::Diagnostic> error = diagnostics.firstError();
        return error ? std::optional(describe(*error)) : std::nullopt;
    }
    std::string message = "there is no car " + road::excerpt(id) + "; the cars are";
    for (const content::CarSpec& car : content::builtInCars()) message += " " + car.id;
    for (const content::OwnCar& car : content::ownCars()) message += car.spec ? " " + car.spec->id : "";
    return message + "; your own go in " + content::userCarsFolder().string();
}

}  // namespace hairpin::themes
