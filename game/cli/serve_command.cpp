#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_report.hpp"
#include "game/net/server.hpp"
#include "game/net/sockets.hpp"
#include "game/os/signals.hpp"

namespace hairpin::cli {
namespace {

/// How long `--once` waits for the players to take the results and leave.
constexpr double kSecondsToDeliverResults = 5;

class ServeCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        std::erase_if(all, [](const Option& option) { return option.names == "--car"; });
        all.insert(all.end(),
                   {{.names = "--listen",
                     .target = &address_.host,
                     .help = "The address to listen on: 127.0.0.1 unless given; 0.0.0.0 for all",
                     .placeholder = "ADDRESS"},
                    {.names = "--port",
                     .target = &address_.port,
                     .help = "The UDP port; 0 takes a free one",
                     .range = {{0, net::kHighestPort}}},
                    {.names = "--players",
                     .target = &players_,
                     .help = "Wait for this many players, and admit no more",
                     .range = {{1, net::kMaxPlayers}}},
                    {.names = "--once", .target = &once_, .help = "Stop after one race"},
                    {.names = "--json", .target = &json_, .help = "Print the port, and each race's results, as JSON"}});
        return all;
    }

    void run() override {
        const auto course = race_.track.load();
        const auto& level = course->firstLevel();
        if (course->isTour) throw std::runtime_error("a tour is driven alone; serve one of its tracks");
        net::Listener listener = net::listenOn(address_);
        if (!listener.transport) throw std::runtime_error(listener.problem);
        net::Server server(std::move(listener.transport), level, serverOptions());
        // Stopping in good order tells the players why.
        os::catchInterruptions();
        address_.port = listener.port;
        if (json_) printJson({{"port", address_.port}});
        say(fmt::format("serving {} on {}", level->track.name, address_.text()));

        double sinceResults = 0;
        net::runInRealTime([&](double seconds) {
            server.update(seconds);
            if (!once_ || !raced_) return !os::interrupted();
            sinceResults += seconds;
            return server.playerCount() > 0 && server.contest() == nullptr && sinceResults < kSecondsToDeliverResults;
        });
    }

private:
    void say(const std::string& line) const {
        if (json_) return;
        printLine(line);
        std::fflush(stdout);
    }

    net::ServerOptions serverOptions() {
        net::ServerOptions options{.laps = race_.laps,
                                   .traffic = race_.traffic,
                                   .difficulty = race_.chosenDifficulty(modes::Difficulty::Normal),
                                   .seed = static_cast<std::uint64_t>(race_.seed.value_or(0))};
        if (players_) options.playersNeeded = options.capacity = *players_;
        options.rivals = race_.rivals;
        options.log = [this](const std::string& line) { say(line); };
        options.onResults = [this](const modes::Contest& contest) {
            reportRace(contest.config(), contest.race(), json_);
            raced_ = true;
        };
        return options;
    }

    RaceArguments race_;
    net::Address address_;
    std::optional<int> players_;
    bool once_ = false;
    bool json_ = false;
    bool raced_ = false;
};

}  // namespace

CommandPointer serveCommand() {
    return std::make_unique<ServeCommand>();
}

}  // namespace hairpin::cli
