#include "game/content/stock_cars.hpp"

#include <algorithm>
#include <array>

namespace hairpin::content {
namespace {

struct StockCar {
    int sinceRules;
    std::string_view id;
    sim::Handling handling;
};

/// The files in assets/cars can be edited, so they can't say what was shipped. Stored replays are judged by these
/// rows: never change one, but raise sim::kRulesVersion and add another below.
constexpr std::array kStockCars{
    StockCar{1, "muscle", {79, 18.5, 36, 10.5, 0.42, 0.24, 0}},
    StockCar{1, "prototype", {85, 12.5, 48, 11.8, 0.24, 0.12, 0}},
    StockCar{1, "rally", {78, 16.5, 42, 11.6, 0.42, 0.15, 0.6}},
    StockCar{1, "roadster", {78, 16, 52, 13.2, 0.16, 0.14, 0.1}},
    StockCar{1, "wedge", {80, 16, 45, 12, 0.33, 0.16, 0.1}},
    StockCar{2, "roadster", {78, 16.6, 52, 13.9, 0.21, 0.14, 0.1}},
    StockCar{2, "mini", {75, 17, 50, 12.8, 0.41, 0.12, 0}},
    StockCar{2, "buggy", {74.5, 20, 36, 11, 0.45, 0.22, 0.8}},
    StockCar{2, "streamliner", {86, 11.2, 34, 11.2, 0.34, 0.08, 0.45}},
};

}  // namespace

bool isStock(std::string_view id, const sim::Handling& handling, int rulesVersion) {
    const auto shipped = std::find_if(kStockCars.rbegin(), kStockCars.rend(), [&](const StockCar& car) {
        return car.id == id && car.sinceRules <= std::max(rulesVersion, 1);
    });
    return shipped != kStockCars.rend() && shipped->handling == handling;
}

}  // namespace hairpin::content
