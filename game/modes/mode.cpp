#include "game/modes/mode.hpp"

#include <tuple>

#include "game/modes/arcade.hpp"
#include "game/modes/duel.hpp"
#include "game/modes/elimination.hpp"
#include "game/modes/overtaking.hpp"
#include "game/modes/slide_score.hpp"
#include "game/modes/token_hunt.hpp"

namespace hairpin::modes {
namespace {

template <typename ModeRules>
std::shared_ptr<const Rules> make(const road::Road& road, const RaceConfig& config) {
    return std::make_shared<ModeRules>(road, config);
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
               .overWords = "GAME OVER",
               .makeRules = make<ArcadeRules>},
    ModeTraits{.name = "elimination",
               .help = "Each time the clock runs out, the last car is out. Be the one that is left.",
               .difficultyHelp = "How well the rivals drive.",
               .rivals = true,
               .leastRivals = 2,
               .clock = true,
               .traffic = 0,
               .overWords = "ELIMINATED",
               .makeRules = make<EliminationRules>},
    ModeTraits{.name = "duel",
               .help = "One rival. Cross the line first, or get 300 m ahead for a knockout.",
               .difficultyHelp = "How well the rival drives.",
               .rivals = true,
               .leastRivals = 1,
               .mostRivals = 1,
               .lead = true,
               .traffic = 0,
               .overWords = "KNOCKED OUT",
               .makeRules = make<DuelRules>},
    ModeTraits{.name = "slide-score",
               .help = "Only slides score. Hold them long, chain them, and touch nothing.",
               .verdict = Verdict::Score,
               .clock = true,
               .overWords = "TIME UP",
               .pursuit = ai::Pursuit::Slides,
               .makeRules = make<SlideScoreRules>},
    ModeTraits{.name = "overtaking",
               .help = "Pass all the traffic you can before the clock runs out. A hit takes two off.",
               .verdict = Verdict::Score,
               .clock = true,
               .traffic = 40,
               .counted = "passed",
               .overWords = "TIME UP",
               .makeRules = make<OvertakingRules>},
    ModeTraits{.name = "token-hunt",
               .help = "Follow the trails, and take all the tokens you can before the clock runs out.",
               .verdict = Verdict::Score,
               .clock = true,
               .counted = "tokens",
               .overWords = "TIME UP",
               .pursuit = ai::Pursuit::Tokens,
               .makeRules = make<TokenHuntRules>,
               .layItems = layTokenTrails},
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
