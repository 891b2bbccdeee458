#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/output_file.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_report.hpp"
#include "game/modes/simulation.hpp"
#include "game/replay/recorder.hpp"
#include "game/replay/replay_file.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::cli {
namespace {

class SimulateCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.push_back({.names = "--driver", .target = &driver_, .help = "Who drives", .choices = ai::kDriverNames});
        all.push_back({.names = "--mode", .target = &mode_, .help = "The kind of race", .choices = modes::modeNames()});
        all.push_back({.names = "--record",
                       .target = &record_,
                       .help = "Save the race as this replay file",
                       .placeholder = "FILE"});
        all.push_back({.names = "--json", .target = &json_, .help = "Print one JSON object"});
        all.push_back(forceOption(force_));
        return all;
    }

    void run() override {
        const auto course = race_.track.load();
        std::optional<OutputFile> record;
        if (!record_.empty()) record.emplace(record_, OutputKind::Replay, force_, course->files());
        modes::RaceConfig config = race_.config(*course);
        if (!mode_.empty()) config.mode = chosen<modes::Mode>(modes::modeNames(), mode_);
        modes::Contest contest(course, config);
        drive(contest, record);
        const sim::Race& race = contest.race();
        if (json_) {
            printJson({{"ticks", race.tick},
                       {"state_hash", road::hashText(stateHash(race))},
                       {"cars", carsJson(contest.config(), race)}});
        } else {
            printResults(contest.config(), race);
        }
    }

private:
    void drive(modes::Contest& contest, const std::optional<OutputFile>& record) const {
        const auto driver = chosen<ai::DriverKind>(ai::kDriverNames, driver_);
        const road::Road* route = &race_.chosenRoad(*contest.course());
        if (!record) return simulate(contest, driver, {}, route);
        replay::Recorder recorder(contest);
        simulate(
            contest, driver,
            [&](sim::Input input) {
                recorder.record(contest, {&input, 1});
            },
            route);
        if (contest.race().tick > replay::kMaxTicks) {
            road::Diagnostics diagnostics(record_);
            diagnostics.warning({}, "a replay holds only the first three hours of a race; use fewer laps");
            printDiagnostics(diagnostics);
        }
        record->write(replay::encodeReplay(recorder.finish(contest)));
    }

    RaceArguments race_;
    std::string mode_;
    std::string record_;
    bool force_ = false;
    std::string driver_ = "ai";
    bool json_ = false;
};

}  // namespace

CommandPointer simulateCommand() {
    return std::make_unique<SimulateCommand>();
}

}  // namespace hairpin::cli
