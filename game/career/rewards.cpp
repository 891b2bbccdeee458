#include "game/career/rewards.hpp"

#include "game/content/car_catalog.hpp"

namespace hairpin::career {
namespace {

using content::Livery;
using enum road::TimeOfDay;
using enum road::Weather;

constexpr Reward livery(int stars, Livery which) {
    return {stars, content::kLiveryNames[static_cast<std::size_t>(which)], which};
}

// clang-format off
constexpr auto kRewards = std::to_array<Reward>({
    {0, "Racing red", Paint{0xe0202c}},
    {0, "Harbour blue", Paint{0x1f6fe0}},
    {2, "Sunburst", Paint{0xffc21f}},
    livery(5, Livery::TwinStripes),
    {9, {}, PrizeCar{"mini"}},
    {13, "Sunset", Sky{Sunset, Clear}},
    {17, "Peppermint", Paint{0x5fe8b8}},
    livery(21, Livery::TwoTone),
    {25, "Night", Sky{Night, Clear}},
    {30, {}, PrizeCar{"buggy"}},
    {35, "Tangerine", Paint{0xff6a14}},
    {40, "Rain", Sky{Day, Rain}},
    livery(45, Livery::Arrow),
    {50, "Ultraviolet", Paint{0x7a2ff0}},
    {55, {}, PrizeCar{"streamliner"}},
    {60, "Fog", Sky{Day, Fog}},
    livery(66, Livery::Harlequin),
    {72, "Midnight", Paint{0x1a1c2c}},
    {78, "Snowfall", Sky{Day, Snow}},
    livery(85, Livery::Tiger),
    {92, "Night storm", Sky{Night, Rain}},
    {100, "Champion's gold", Paint{0xd9a520}},
});
// clang-format on

}  // namespace

std::string_view Reward::title() const {
    const auto* car = std::get_if<PrizeCar>(&prize);
    return car != nullptr ? content::carName(car->id) : name;
}

std::string_view Reward::kind() const {
    constexpr std::array<std::string_view, 4> kKinds{"car", "paint", "livery", "sky"};
    return kKinds.at(prize.index());
}

std::span<const Reward> allRewards() {
    return kRewards;
}

int starsForCar(std::string_view id) {
    for (const Reward& reward : kRewards) {
        if (const auto* car = std::get_if<PrizeCar>(&reward.prize); car != nullptr && car->id == id)
            return reward.stars;
    }
    return 0;
}

}  // namespace hairpin::career
