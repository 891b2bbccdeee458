#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_report.hpp"
#include "game/modes/simulation.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::cli {
namespace {

class SimulateCommand : public Command {
public:
    std::string name() const override { return "simulate"; }
    std::string summary() const override { return "Run a race at full speed, with no window"; }

    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.push_back({.names = "--driver", .target = &driver_, .help = "Who drives", .choices = ai::kDriverNames});
        all.push_back({.names = "--json", .target = &json_, .help = "Print one JSON object"});
        return all;
    }

    ExitStatus run() override {
        const auto level = race_.track.load();
        if (!level) return ExitStatus::Failed;
        modes::Contest contest(level, race_.config(*level));
        simulate(contest, chosen<ai::DriverKind>(ai::kDriverNames, driver_));
        const sim::Race& race = contest.race();
        if (json_) {
            printJson({{"ticks", race.tick},
                       {"state_hash", road::hashText(stateHash(race))},
                       {"cars", carsJson(contest.config(), race)}});
        } else {
            printResults(contest.config(), race);
        }
        return ExitStatus::Done;
    }

private:
    RaceArguments race_;
    std::string driver_ = "ai";
    bool json_ = false;
};

}  // namespace

CommandPointer simulateCommand() {
    return std::make_unique<SimulateCommand>();
}

}  // namespace hairpin::cli
