#include <nlohmann/json.hpp>

#include <fmt/format.h>
#include "game/cli/career_argument.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/output_file.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_report.hpp"
#include "game/modes/simulation.hpp"
#include "game/replay/recorder.hpp"
#include "game/replay/replay_file.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

class SimulateCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.front().required = false;
        all.push_back({.names = "--event",
                       .target = &event_,
                       .help = "Run this event of the career, or of the career that TRACK names",
                       .placeholder = "ID"});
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
        if (!event_.empty()) return runEvent();
        if (race_.track.text.empty()) throw std::runtime_error("give a TRACK, or an --event of the career");
        const auto course = race_.track.load();
        modes::RaceConfig config = race_.config(*course);
        if (!mode_.empty()) takeMode(config, *course);
        runRace(course, config, nullptr);
    }

private:
    /// A mode that cannot do without rivals or traffic gets its usual ones, unless they were given.
    void takeMode(modes::RaceConfig& config, const content::Course& course) const {
        const auto mode = chosen<modes::Mode>(modes::modeNames(), mode_);
        const modes::ModeTraits& traits = traitsOf(mode);
        if (traits.leastRivals > 0) {
            if (course.isTour) throw std::runtime_error("a tour is driven alone; leave out --mode");
            config.grid = usualConfig(mode, {}, {config.grid.back()}, config.difficulty,
                                      race_.rivals.value_or(modes::kUsualRivals), config.seed)
                              .grid;
        }
        if (!traits.counted.empty()) config.traffic = race_.traffic.value_or(traits.traffic.value_or(0));
        config.mode = mode;
    }

    void runEvent() const {
        const bool changed = race_.rivals || race_.traffic || race_.laps || race_.seed || !race_.difficulty.empty() ||
                             !race_.route.empty() || !mode_.empty() ||
                             race_.track.importOptions() != road::ImportOptions();
        if (changed) throw std::runtime_error("an event sets its own race; leave out the flags that change it");
        const std::shared_ptr<const career::Career> career = loadCareerArgument(race_.track.text).career;
        const career::Event* event = career->findEvent(event_);
        if (event == nullptr)
            throw std::runtime_error("there is no event " + road::excerpt(event_) + "; `hairpin career` lists them");
        runRace(content::Course::of(event->level), configOf(*career, *event, modes::playerEntrant("Player", race_.car)),
                event);
    }

    void runRace(const std::shared_ptr<const content::Course>& course, const modes::RaceConfig& config,
                 const career::Event* event) const {
        std::optional<OutputFile> record;
        if (!record_.empty()) record.emplace(record_, OutputKind::Replay, force_, course->files());
        modes::Contest contest(course, config);
        drive(contest, record);
        const sim::Race& race = contest.race();
        const career::Stars stars = event != nullptr ? starsEarned(*event, contest) : career::Stars();
        if (json_) {
            nlohmann::json report{{"ticks", race.tick},
                                  {"state_hash", road::hashText(stateHash(race))},
                                  {"cars", carsJson(config, race)}};
            if (config.traits().verdict == modes::Verdict::Score) report["score"] = contest.tally().score();
            if (config.traits().lead) report["lead_m"] = contest.tally().lead;
            if (event != nullptr) report["stars"] = stars.count();
            return printJson(report);
        }
        printResults(config, race);
        if (config.traits().verdict == modes::Verdict::Score)
            printLine(fmt::format("score: {}", contest.tally().score()));
        for (std::size_t i = 0; event != nullptr && i < event->goals.size(); ++i)
            printLine(
                fmt::format("{} {}", stars[i] ? "*" : "-", describe(event->goals[i], event->traits(), event->par)));
    }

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
    std::string event_;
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
