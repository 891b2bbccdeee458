#pragma once

#include "game/modes/race_config.hpp"
#include "game/modes/rules.hpp"

namespace hairpin::modes {

/// Against one rival, until the finish or a knockout.
class DuelRules : public Rules {
public:
    static constexpr double kKnockout = 300;

    DuelRules(const road::Road& road, const RaceConfig& /*config*/) : road_(road) {}

    void marshal(sim::Race& race, std::span<sim::Input> inputs, const Tally& tally) const override;
    void update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const override;

private:
    const road::Road& road_;
};

}  // namespace hairpin::modes
