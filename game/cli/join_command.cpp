#include "game/ai/test_driver.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_report.hpp"
#include "game/net/client.hpp"
#include "game/net/server.hpp"
#include "game/net/sockets.hpp"

namespace hairpin::cli {
namespace {

std::string checkAddress(const std::string& text) {
    return net::parseAddress(text) ? "" : "write the address as HOST:PORT, such as 127.0.0.1:27415";
}

class JoinCommand : public Command {
public:
    std::string name() const override { return "join"; }
    std::string summary() const override { return "Join a race over a network"; }

    std::vector<Option> options() override {
        return {
            {.names = "ADDRESS",
             .target = &address_,
             .help = "The server, as HOST:PORT",
             .required = true,
             .check = checkAddress},
            {.names = "--name", .target = &player_.name, .help = "The name that the others see"},
            {.names = "--car", .target = &player_.car, .help = "The car to drive, by its id", .check = checkCarId},
            {.names = "--headless", .target = &headless_, .help = "Race once with no window, driven by --driver"},
            {.names = "--driver", .target = &driver_, .help = "Who drives when headless", .choices = ai::kDriverNames},
            {.names = "--json", .target = &json_, .help = "Print the results as one JSON object"}};
    }

    ExitStatus run() override {
        if (!headless_) throw std::runtime_error("joining needs --headless");
        return raceHeadless(net::parseAddress(address_).value_or(net::Address()));
    }

private:
    ExitStatus raceHeadless(const net::Address& address) const {
        net::Client client(net::connectTo(address), player_);
        client.setReady(true);
        std::optional<ai::TestDriver> driver;
        const net::TickHooks hooks{.input = [&](const sim::Race& race, int car) {
            const auto kind = chosen<ai::DriverKind>(ai::kDriverNames, driver_);
            if (!driver) driver.emplace(kind, client.level()->road, race.carSlots[car].handling);
            return driver->drive(race, car);
        }};
        bool finished = false;
        net::runInRealTime([&](double seconds) {
            client.update(seconds, hooks);
            finished = client.hasResults();
            return !finished && client.state() != net::ClientState::Failed;
        });
        if (!finished) throw std::runtime_error(address.text() + ": " + client.failure());
        reportRace(client.config(), client.race(), json_);
        return ExitStatus::Done;
    }

    std::string address_;
    net::ClientOptions player_;
    std::string driver_ = "ai";
    bool headless_ = false;
    bool json_ = false;
};

}  // namespace

CommandPointer joinCommand() {
    return std::make_unique<JoinCommand>();
}

}  // namespace hairpin::cli
