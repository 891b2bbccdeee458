#pragma once

#include <vector>

#include "game/modes/race_config.hpp"
#include "game/modes/rules.hpp"

namespace hairpin::modes {

/// Racing against a clock that each checkpoint extends.
class ArcadeRules : public Rules {
public:
    ArcadeRules(const road::Road& road, const RaceConfig& config);

    Tally start() const override;
    /// Out of time the engine dies, but a car that coasts through the next checkpoint is saved.
    sim::Input limit(sim::Input input, const Tally& state) const override;
    void update(Tally& state, const sim::Race& before, const sim::Race& race, int car) const override;

private:
    const road::Road& road_;
    std::vector<double> allowances_;  ///< for each sector
};

}  // namespace hairpin::modes
