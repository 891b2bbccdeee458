#include <fmt/format.h>
#include "game/ai/test_driver.hpp"

#include "game/cli/commands.hpp"
#include "game/cli/game_loop.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/race_report.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/net/client.hpp"
#include "game/net/server.hpp"
#include "game/net/sockets.hpp"
#include "game/os/signals.hpp"
#include "game/screens/network/lobby_screen.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

std::string checkAddress(const std::string& text) {
    return net::parseAddress(text) ? "" : "write the address as HOST:PORT, such as 127.0.0.1:27415";
}

class JoinCommand : public Command {
public:
    std::vector<Option> options() override {
        return {
            {.names = "ADDRESS",
             .target = &address_,
             .help = "The server, as HOST:PORT",
             .required = true,
             .check = checkAddress},
            {.names = "--name", .target = &player_.name, .help = "The name that the others see"},
            carOption(player_.car),
            {.names = "--headless", .target = &headless_, .help = "Race once with no window, driven by --driver"},
            {.names = "--driver", .target = &driver_, .help = "Who drives when headless", .choices = ai::kDriverNames},
            {.names = "--json", .target = &json_, .help = "Print the results as one JSON object"},
            size_.option()};
    }

    void run() override {
        const net::Address address = net::parseAddress(address_).value_or(net::Address());
        if (headless_) return raceHeadless(address);
        screens::App app{save::Profile()};
        openLobby(app, {}, address, withFlags(usualPlayer(app)));
        runInWindow(app, size_.size());
    }

private:
    /// Whatever the flags leave open is as in the player's settings.
    net::ClientOptions withFlags(net::ClientOptions player) const {
        if (!player_.name.empty()) player.name = player_.name;
        if (!player_.car.empty()) player.car = player_.car;
        return player;
    }

    void warnOfOtherCar(const net::Client& client) const {
        const std::string& given = client.lobby().players.at(client.lobby().you).car;
        if (player_.car.empty() || given == player_.car) return;
        fmt::print(stderr, "hairpin: warning: the server doesn't have the car {}, so {} was driven\n",
                   road::excerpt(player_.car), road::excerpt(given));
    }

    void raceHeadless(const net::Address& address) const {
        os::catchInterruptions();  // leaving in good order frees the seat at once
        net::Client client(net::connectTo(address), withFlags({}));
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
            return !finished && client.state() != net::ClientState::Failed && !os::interrupted();
        });
        if (!finished)
            throw std::runtime_error(address.text() + ": " +
                                     (os::interrupted() ? "left before the results" : client.failure()));
        warnOfOtherCar(client);
        reportRace(client.config(), client.race(), json_);
    }

    std::string address_;
    net::ClientOptions player_{.name = ""};
    SizeArgument size_;
    std::string driver_ = "ai";
    bool headless_ = false;
    bool json_ = false;
};

}  // namespace

CommandPointer joinCommand() {
    return std::make_unique<JoinCommand>();
}

}  // namespace hairpin::cli
