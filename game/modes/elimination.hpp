#pragma once

#include "game/modes/race_config.hpp"
#include "game/modes/rules.hpp"

namespace hairpin::modes {

/// The last car is out each time the clock runs out, which leaves one just short of the finish.
class EliminationRules : public Rules {
public:
    EliminationRules(const road::Road& road, const RaceConfig& config);

    Tally start() const override;
    void marshal(sim::Race& race, std::span<sim::Input> inputs, const Tally& tally) const override;
    void update(Tally& tally, const sim::Race& before, const sim::Race& race, int car) const override;

private:
    const road::Road& road_;
    double interval_;
};

}  // namespace hairpin::modes
