#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <deque>

#include "tests/network/paddock.hpp"
#include "tests/support/process.hpp"
#include "tests/support/project_paths.hpp"

namespace hairpin::testing {
namespace {

/// Real processes, on the loopback interface.
class NetworkCommands : public ::testing::Test {
protected:
    Process& launch(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), gameExecutable().string());
        return processes_.emplace_back(arguments, userFoldersIn(home_));
    }

    /// Returns once it is listening.
    Process& serve(std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"serve", home_.write("ring.toml", kShortLoop).string(), "--port", "0"});
        Process& server = launch(flags);
        EXPECT_TRUE(eventually([&] { return server.output().ends_with('\n') || !server.running(); }));
        const std::string line = server.output();
        const std::size_t start = line.rfind(':') + 1;
        port_ = line.substr(start, line.find_first_of("}\n", start) - start);
        return server;
    }

    Process& join(const std::string& name) {
        return launch({"join", "127.0.0.1:" + port_, "--name", name, "--headless", "--json"});
    }

    static bool says(const Process& process, std::string_view text) {
        return (process.output() + process.errors()).find(text) != std::string::npos;
    }
    static void expectFailure(Process& process, std::string_view message) {
        EXPECT_EQ(process.wait(), 1);
        EXPECT_TRUE(says(process, message)) << process.errors();
    }
    static void expectAllFinished(const std::string& report, std::size_t count) {
        const nlohmann::json cars = nlohmann::json::parse(report)["cars"];
        EXPECT_EQ(cars.size(), count);
        for (const nlohmann::json& car : cars) EXPECT_EQ(car["finished"], true) << car;
    }

    const ScratchFolder& home() const { return home_; }
    const std::string& port() const { return port_; }

private:
    ScratchFolder home_;
    std::deque<Process> processes_;
    std::string port_;
};

TEST_F(NetworkCommands, AnOwnCarIsRacedOnlyIfTheServerHasIt) {
    const ScratchFolder guest;
    home().write("data/hairpin/cars/comet.toml", "paint = 0\ntop_speed = 100\n");
    guest.write("data/hairpin/cars/rocket.toml", "paint = 0\ntop_speed = 110\n");
    serve({"--players", "2", "--rivals", "0", "--once"});
    const std::string address = "127.0.0.1:" + port();
    Process& ada = launch({"join", address, "--name", "Ada", "--car", "comet", "--headless"});
    Process bob(
        {gameExecutable().string(), "join", address, "--name", "Bob", "--car", "rocket", "--headless", "--json"},
        userFoldersIn(guest));
    EXPECT_EQ(ada.wait(), 0);
    ASSERT_EQ(bob.wait(), 0);
    expectAllFinished(bob.output(), 2);
    const nlohmann::json report = nlohmann::json::parse(bob.output());
    for (const nlohmann::json& car : report["cars"]) EXPECT_EQ(car["car"], car["name"] == "Ada" ? "comet" : "wedge");
    EXPECT_TRUE(says(bob, "the server doesn't have the car 'rocket'"));
}

TEST_F(NetworkCommands, AClientEndedByCtrlCGivesUpItsSeat) {
    Process& server = serve({"--players", "2"});
    Process& client = join("Quitter");
    ASSERT_TRUE(eventually([&] { return says(server, "Quitter joined"); }));
    ::kill(client.id(), SIGINT);
    expectFailure(client, "left before the results");
    ASSERT_TRUE(eventually([&] { return says(server, "Quitter left") || says(server, "stopped answering"); }));
    EXPECT_TRUE(says(server, "Quitter left"));
}

TEST_F(NetworkCommands, EightClientsReportTheServersResults) {
    Process& server = serve({"--players", "8", "--once", "--json"});
    std::vector<Process*> clients(8);
    for (std::size_t i = 0; i < clients.size(); ++i) clients[i] = &join("Driver " + std::to_string(i));
    ASSERT_EQ(server.wait(), 0) << server.errors();
    const std::string results = server.output().substr(server.output().find('\n') + 1);
    expectAllFinished(results, 12);
    for (Process* client : clients) {
        EXPECT_EQ(client->wait(), 0) << client->errors();
        EXPECT_EQ(client->output(), results);
    }
}

TEST_F(NetworkCommands, TheRestFinishWhenAClientIsKilledMidRace) {
    Process& server = serve({"--players", "3", "--rivals", "0", "--laps", "2", "--once"});
    EXPECT_TRUE(says(server, "on 127.0.0.1:"));
    Process& first = join("First");
    Process& second = join("Second");
    const Process& victim = join("Victim");
    ASSERT_TRUE(eventually([&] { return says(server, "is under way"); }));
    expectFailure(join("Late"), "The server is full.");
    kill(victim.id(), SIGKILL);
    ASSERT_EQ(first.wait(), 0) << first.errors();
    ASSERT_EQ(second.wait(), 0) << second.errors();
    EXPECT_EQ(first.output(), second.output());
    expectAllFinished(first.output(), 3);
    EXPECT_EQ(server.wait(), 0);
    EXPECT_TRUE(says(server, "Victim stopped answering")) << server.output();
}

TEST_F(NetworkCommands, APortInUseALostServerAndAClosedPortEachGetAPlainMessage) {
    Process& server = serve({});
    expectFailure(launch({"serve", "palm-bay", "--port", port()}), "Port " + port() + " is in use.");
    Process& client = join("Early");
    ASSERT_TRUE(eventually([&] { return says(server, "Early joined"); }));
    kill(server.id(), SIGKILL);
    server.wait();
    Process& latecomer = join("Late");
    expectFailure(client, "The connection to the server was lost.");
    expectFailure(latecomer, "No server answered");
}

TEST_F(NetworkCommands, AServerThatIsStoppedSaysGoodbye) {
    Process& server = serve({});
    Process& client = join("Early");
    ASSERT_TRUE(eventually([&] { return says(server, "Early joined"); }));
    kill(server.id(), SIGTERM);
    expectFailure(client, "The host has closed the server.");
}

TEST_F(NetworkCommands, AMalformedAddressIsWrongUsage) {
    EXPECT_EQ(launch({"join", "127.0.0.1:port", "--headless"}).wait(), 2);
}

}  // namespace
}  // namespace hairpin::testing
