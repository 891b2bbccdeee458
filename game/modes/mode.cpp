#include "game/modes/mode.hpp"

#include <tuple>

#include "game/modes/arcade.hpp"

namespace hairpin::modes {
namespace {

template <typename ModeRules>
std::shared_ptr<const Rules> make(const road::Road& road, Difficulty difficulty, int traffic) {
    return std::make_shared<ModeRules>(road, difficulty, traffic);
}

constexpr std::array kModes{
    ModeTraits{.name = "race",
               .help = "Start at the back, and fight your way through the field.",
               .difficultyHelp = "How well the rivals drive.",
               .rivals = true,
               .traffic = 0},
    ModeTraits{.name = "time-trial",
               .help = "Just you, your ghost and three medals to win.",
               .verdict = Verdict::Medal,
               .ghost = true},
    ModeTraits{.name = "arcade",
               .help = "Thread the traffic and reach each checkpoint before the clock runs out.",
               .difficultyHelp = "How tight the clock is.",
               .verdict = Verdict::Score,
               .clock = true,
               .traffic = 30,
               .makeRules = make<ArcadeRules>},
};

}  // namespace

const ModeTraits& traitsOf(Mode mode) {
    return kModes.at(static_cast<std::size_t>(mode));
}

std::span<const std::string_view> modeNames() {
    static constexpr auto kNames = std::apply([](const auto&... rows) { return std::array{rows.name...}; }, kModes);
    return kNames;
}

}  // namespace hairpin::modes
