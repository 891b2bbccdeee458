#include "game/content/former_roads.hpp"

#include <algorithm>
#include <array>

namespace hairpin::content {
namespace {

struct FormerLevel {
    std::string_view id;
    FormerRoad road;
};

constexpr std::array<FormerLevel, 25> kFormerLevels{{
    {"aurora-pass", {0x75b2a96d72cfb3f2U, 2, 90.2}},     {"balloon-meadows", {0x6a9513e6a480463aU, 1, 41.0}},
    {"big-dipper", {0xc20eea2ea9b4d2a0U, 3, 68.3}},      {"bon-voyage", {0xae4a95e70b72afabU, 1, 39.8}},
    {"cider-lanes", {0xe444b15b9c4a96e2U, 1, 41.5}},     {"cowbell-valley", {0x480f6e84918a7448U, 3, 71.2}},
    {"crossover", {0xf8fe07fc8a60e335U, 3, 69.0}},       {"crosstown", {0x061f13f8ff4129bdU, 1, 39.6}},
    {"dust-devil", {0x399b42dc21162f0bU, 3, 66.1}},      {"eagles-stair", {0xffd880c54c807c10U, 2, 98.0}},
    {"every-key", {0x86c269a737ca7f0dU, 3, 33.1}},       {"first-drive", {0x703e922a85289fbcU, 2, 47.6}},
    {"glacier-run", {0x072479049abde1ccU, 1, 39.0}},     {"golden-mile", {0xf53f87bbdd2c842fU, 1, 42.1}},
    {"harbour-lights", {0x72f9470bc5b859b3U, 3, 63.2}},  {"harvest-home", {0x24a0e4d57656b0f6U, 3, 66.6}},
    {"mesa-leap", {0x41913a2d9fcdc0c3U, 1, 42.9}},       {"midnight-crown", {0x7768062695431a72U, 1, 43.1}},
    {"mirror-lake", {0x7294a22edc2594acU, 3, 66.1}},     {"neon-alley", {0x8cd40bcdf9b35382U, 3, 65.8}},
    {"northern-lights", {0x9414662be7d8a328U, 1, 41.9}}, {"palm-bay", {0x54d050b4560653b8U, 3, 60.0}},
    {"rainwood", {0x4cd3401f854071a3U, 3, 64.9}},        {"rattler-gulch", {0xe257c875e8e72ce6U, 1, 38.8}},
    {"serpentine", {0xd6f1fc1559ebce6bU, 1, 48.9}},
}};

}  // namespace

std::optional<FormerRoad> formerRoadOf(std::string_view id) {
    const auto found = std::ranges::find(kFormerLevels, id, &FormerLevel::id);
    return found != kFormerLevels.end() ? std::optional(found->road) : std::nullopt;
}

}  // namespace hairpin::content
