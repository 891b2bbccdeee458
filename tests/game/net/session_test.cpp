#include <gtest/gtest.h>

#include "game/net/protocol.hpp"
#include "road/math/hasher.hpp"
#include "tests/network/smoothing_study.hpp"
#include "tests/support/project_paths.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::net {
namespace {

using testing::kPoorLink;
using testing::kShortLoop;
using testing::levelFromText;
using testing::Paddock;

class NetworkRace : public ::testing::Test {
protected:
    Paddock& open(ServerOptions options, std::string_view track = kShortLoop) {
        paddock_.reset();
        paddock_ = std::make_unique<Paddock>(levelFromText(track), std::move(options), cache_.path());
        return *paddock_;
    }
    Client& client(int index) { return *paddock_->players[index].client; }
    const sim::Car& trueCar(int index) { return paddock_->server->contest()->race().carSlots[client(index).car()]; }

    void expectServersResults(int index) {
        ASSERT_EQ(client(index).state(), ClientState::Results) << client(index).failure();
        EXPECT_EQ(encodeReply(Results::of(client(index).race())), encodeReply(Results::of(paddock_->results.back())));
    }

    /// A server that says only what it is told to. Returns the client's message.
    std::string failureAfter(const std::vector<ServerMessage>& messages) {
        testing::MemoryNetwork network(1);
        const auto server = network.listen();
        Client lone(network.connect({}), {.cacheFolder = cache_.path()});
        for (const ServerMessage& message : messages) server->send(0, encodeReply(message), Delivery::Reliable);
        lone.update(0);
        return lone.failure();
    }

    const std::filesystem::path& cache() const { return cache_.path(); }

private:
    testing::ScratchFolder cache_;
    std::unique_ptr<Paddock> paddock_;
};

TEST_F(NetworkRace, EveryoneGetsTheServersResultsOverAPoorLinkAndCanRaceAgain) {
    Paddock& paddock = open({.playersNeeded = 3, .gridSize = 6, .laps = 2, .traffic = 3});
    for (int i = 0; i < 3; ++i) paddock.join(kPoorLink);
    for (const int race : {1, 2}) {
        ASSERT_TRUE(paddock.runUntilAll(ClientState::Racing));
        ASSERT_TRUE(paddock.runUntilAll(ClientState::Results));
        paddock.run(3);
        ASSERT_EQ(std::ssize(paddock.results), race);
        EXPECT_EQ(paddock.results.back().carCount, 6);
        for (const sim::Car& car : paddock.results.back().cars()) EXPECT_TRUE(car.finished);
        for (int i = 0; i < 3; ++i) {
            expectServersResults(i);
            client(i).setReady(true);
        }
    }
}

TEST_F(NetworkRace, TheLobbyShowsNamesAndCarsAndWaitsForEveryone) {
    Paddock& paddock = open({});
    paddock.join({}, "Ada");
    paddock.join({}, "Ada").client->setReady(false);
    client(1).chooseCar("no such car");
    paddock.run(20);
    ASSERT_EQ(client(1).state(), ClientState::Lobby);
    const Lobby lobby = client(1).lobby();
    ASSERT_EQ(lobby.players.size(), 2U);
    EXPECT_EQ(lobby.players[lobby.you].name, "Ada 2");
    EXPECT_EQ(lobby.players[1].car, lobby.players[0].car);
    EXPECT_NE(lobby.players[1].paint, lobby.players[0].paint);
    EXPECT_TRUE(lobby.players[0].ready);
    client(1).setReady(true);
    EXPECT_TRUE(paddock.runUntilAll(ClientState::Racing));
}

TEST_F(NetworkRace, ARaceStartsWithoutAPlayerWhoNeverGetsReady) {
    Paddock& paddock = open({});
    const Client& keen = *paddock.join().client;
    Client& idle = *paddock.join().client;
    idle.setReady(false);
    paddock.run(10);
    EXPECT_NEAR(idle.lobby().secondsToStart, kSecondsToGetReady - 10, 1);
    ASSERT_TRUE(paddock.runUntil([&] { return keen.state() == ClientState::Racing; }, kSecondsToGetReady - 9));
    EXPECT_EQ(paddock.server->contest()->players().size(), 1U);
    EXPECT_EQ(paddock.server->contest()->race().carCount, 12);
    ASSERT_TRUE(paddock.runUntil([&] { return keen.hasResults(); }));
    EXPECT_EQ(idle.state(), ClientState::Lobby);
    EXPECT_EQ(idle.lobby().secondsToStart, 0);
}

TEST_F(NetworkRace, SomeoneWhoComesDuringARaceWaitsForTheNext) {
    Paddock& paddock = open({.playersNeeded = 1, .gridSize = 2});
    paddock.join();
    paddock.runUntilRaceTime(1);
    paddock.join();
    paddock.run(1);
    EXPECT_EQ(client(1).state(), ClientState::Lobby);
    EXPECT_TRUE(client(1).lobby().racing);
    client(0).setReady(true);
    EXPECT_TRUE(paddock.runUntil([&] { return client(1).raceNumber() == 2; }));
}

TEST_F(NetworkRace, CountdownLapsAndFinishAreEachShownOnce) {
    Paddock& paddock = open({.playersNeeded = 1, .gridSize = 4, .laps = 2});
    std::map<sim::EventKind, int> seen;
    paddock.join(kPoorLink).hooks.show = [&](const sim::Race& race) {
        for (const sim::Event& event : race.events()) {
            if (event.kind <= sim::EventKind::Go || event.car == client(0).car()) ++seen[event.kind];
        }
    };
    ASSERT_TRUE(paddock.runUntilAll(ClientState::Results));
    EXPECT_EQ(seen[sim::EventKind::Countdown], 3);
    EXPECT_EQ(seen[sim::EventKind::Go], 1);
    EXPECT_EQ(seen[sim::EventKind::Lap], 2);
    EXPECT_EQ(seen[sim::EventKind::Finish], 1);
}

TEST_F(NetworkRace, TheOwnCarAnswersAtOnceAndAloneNeedsNoCorrection) {
    Paddock& paddock = open({.playersNeeded = 1, .gridSize = 1});
    double throttle = 0;
    paddock.join({.roundTrip = 0.25}).hooks.input = [&](const sim::Race&, int) {
        return sim::Input({.throttle = throttle});
    };
    paddock.runUntilRaceTime(1);
    throttle = 1;
    paddock.run(0.02);
    EXPECT_GT(client(0).race().carSlots[0].speed, 0);
    EXPECT_EQ(trueCar(0).speed, 0);
    paddock.run(2);
    EXPECT_LT(client(0).figures().correctionMetres, 1e-9);
    EXPECT_NEAR(client(0).figures().pingSeconds, 0.25, 0.02);
}

TEST_F(NetworkRace, CarsSideBySideOnTheServerAreSideBySideOnBothScreens) {
    Paddock& paddock = open({.gridSize = 2}, "closed = false\nbends = [{ hold = 2000 }]\n");
    for (int i = 0; i < 2; ++i) {
        paddock.join({.roundTrip = 0.25}).hooks.input = [](const sim::Race&, int) {
            return sim::Input({.throttle = 1});
        };
    }
    paddock.runUntilRaceTime(10);
    ASSERT_GT(trueCar(0).speed, 60);
    for (int i = 0; i < 2; ++i) {
        const auto& shown = client(i).race().carSlots;
        EXPECT_NEAR(shown[client(0).car()].distance - shown[client(1).car()].distance,
                    trueCar(0).distance - trueCar(1).distance, 0.1);
    }
}

TEST_F(NetworkRace, ADroppedPlayersCarPassesToTheAi) {
    Paddock& paddock = open({.gridSize = 2, .laps = 3});
    paddock.join();
    paddock.join();
    paddock.runUntilRaceTime(2);
    paddock.network.link(1).cut = true;
    ASSERT_TRUE(paddock.runUntil([&] { return client(0).state() == ClientState::Results; }));
    EXPECT_TRUE(client(0).abandoned(client(1).car()));
    EXPECT_TRUE(paddock.results.back().carSlots[client(1).car()].finished);
    EXPECT_EQ(client(1).failure(), "The connection to the server was lost.");
}

TEST_F(NetworkRace, APlayerCarriesOnAfterAnOutage) {
    Paddock& paddock = open({.playersNeeded = 1, .gridSize = 3, .laps = 3, .traffic = 2});
    paddock.join(kPoorLink);
    paddock.runUntilRaceTime(2);
    paddock.network.link(0).quality.loss = 0.97;
    paddock.run(3);
    paddock.network.link(0).quality = kPoorLink;
    paddock.run(5);
    const int lead = client(0).race().tick - paddock.server->contest()->race().tick;
    EXPECT_GT(lead, 0);
    EXPECT_LT(lead, sim::ticksIn(0.3));
    paddock.runUntilAll(ClientState::Results);
    expectServersResults(0);
}

TEST_F(NetworkRace, APlayerWhoNeverMovesDoesNotHoldTheOthersForEver) {
    Paddock& paddock = open({.gridSize = 2});
    paddock.join();
    paddock.join().hooks = {};
    ASSERT_TRUE(paddock.runUntilAll(ClientState::Results));
    EXPECT_FALSE(paddock.results.back().carSlots[client(1).car()].finished);
}

TEST_F(NetworkRace, BadPacketsDropOnlyTheirSenderAndLeaveTheRaceAsItWas) {
    const auto raceWith = [&](const std::vector<std::string>& packets) {
        Paddock& paddock = open({.playersNeeded = 1, .gridSize = 4});
        paddock.join();
        paddock.runUntilRaceTime(1);
        const auto stranger = paddock.network.connect({});
        stranger->send(1, encodeRequest(Hello()), Delivery::Reliable);
        for (const std::string& packet : packets) stranger->send(1, packet, Delivery::Reliable);
        paddock.run(1);
        const int left = paddock.server->playerCount();
        paddock.runUntilAll(ClientState::Results);
        return std::pair(left, stateHash(paddock.results.at(0)));
    };
    const auto [players, undisturbed] = raceWith({});
    EXPECT_EQ(players, 2);
    const std::string inputs = encodeRequest(Inputs{1, 600, std::vector(kMaxInputsInPacket, sim::Input({.brake = 1}))});
    EXPECT_EQ(raceWith({inputs}), std::pair(2, undisturbed));
    for (const auto& packets : std::vector<std::vector<std::string>>{{""},
                                                                     {"\xFF"},
                                                                     {inputs.substr(0, 9)},
                                                                     {std::string(5000, '\4')},
                                                                     {encodeRequest(Hello())},
                                                                     std::vector(2000, inputs)}) {
        EXPECT_EQ(raceWith(packets), std::pair(1, undisturbed));
    }
}

TEST_F(NetworkRace, PingsWithoutAHelloDoNotHoldAConnection) {
    Paddock& paddock = open({});
    const auto stranger = paddock.network.connect({});
    for (int second = 0; second < 6; ++second) {
        EXPECT_TRUE(second == 5 || !paddock.network.link(0).closed);
        stranger->send(0, encodeRequest(Ping()), Delivery::Unreliable);
        paddock.run(1);
    }
    EXPECT_TRUE(paddock.network.link(0).closed);
}

TEST_F(NetworkRace, AFullServerAndAClosedOneSaySo) {
    Paddock& paddock = open({.capacity = 2});
    for (int i = 0; i < 3; ++i) paddock.join();
    paddock.run(1);
    EXPECT_EQ(client(2).failure(), "The server is full.");
    paddock.server.reset();
    paddock.run(1);
    EXPECT_EQ(client(0).failure(), "The host has closed the server.");
}

TEST_F(NetworkRace, AnotherVersionIsRefusedWithBothNumbers) {
    Paddock& paddock = open({});
    for (const Hello& hello : {Hello{.protocol = kProtocolVersion + 1}, Hello{.rules = sim::kRulesVersion + 1}}) {
        const auto other = paddock.network.connect({});
        const PeerId id = other->poll().value_or(TransportEvent()).peer;
        other->send(id, encodeRequest(hello), Delivery::Reliable);
        paddock.run(0.1);
        EXPECT_EQ(other->poll().value_or(TransportEvent()).bytes, encodeReply(Refusal{Refusal::Reason::OtherVersion}));
    }
    EXPECT_NE(failureAfter({Refusal{Refusal::Reason::OtherVersion, 7, 9}})
                  .find("different version of Hairpin (network version 7.9;"),
              std::string::npos);
}

TEST_F(NetworkRace, AnAddressThatNeverAnswersFailsWithinFiveSeconds) {
    Paddock& paddock = open({});
    paddock.join({.roundTrip = 1e6});
    paddock.run(5);
    EXPECT_TRUE(client(0).failure().starts_with("No server answered"));
}

TEST_F(NetworkRace, AMissingTrackIsSentOnceAndCachedUnderItsHashWithABuiltInTheme) {
    std::string track =
        "theme = \"own.toml\"\nclosed = false\nscenery = [{ from = 1, to = 90, kind = \"totem\" }]\npoints = [";
    for (int i = 0; i < 6000; ++i) track += "[0, " + std::to_string(2 * i) + "],";
    const auto level = levelFromText(track += "]\n");
    Paddock& paddock = open({.playersNeeded = 3}, track);
    for (int i = 0; i < 2; ++i) {
        paddock.join(kPoorLink);
        ASSERT_TRUE(paddock.runUntilAll(ClientState::Lobby)) << client(i).failure();
        EXPECT_EQ(client(i).level()->road.hash, level->road.hash);
        EXPECT_EQ(client(i).level()->track.theme, "coast");
        EXPECT_EQ(client(i).level()->track.scenery.at(0).kind, "tyres");
        EXPECT_EQ(paddock.network.link(i).down.bytes > kTrackChunkBytes, i == 0);
    }
    EXPECT_TRUE(std::filesystem::exists(cache() / (road::hashText(level->road.hash) + ".toml")));
}

TEST_F(NetworkRace, OnlyTheSectionsWithAThemeFileGetAStandIn) {
    Paddock& paddock = open({.playersNeeded = 3}, R"(bends = [{ hold = 200 }, { hold = 200 }, { hold = 200 }]
sections = [{ from = 1, to = 2, theme = "../own.toml" }, { from = 2, to = 3, theme = "canyon" }]
scenery = [{ at = 0.5, kind = "palm" }, { at = 1.5, kind = "totem" }])");
    paddock.join({});
    ASSERT_TRUE(paddock.runUntilAll(ClientState::Lobby)) << client(0).failure();
    const road::Track& track = client(0).level()->track;
    EXPECT_EQ(track.sections.at(0).theme, "coast");
    EXPECT_EQ(track.sections.at(1).theme, "canyon");
    EXPECT_EQ(track.scenery.at(0).kind, "palm");
    EXPECT_EQ(track.scenery.at(1).kind, "tyres");
}

TEST_F(NetworkRace, ABadTrackIsRefusedAndNotKept) {
    const auto offered = [&](const std::string& text) {
        return failureAfter({Welcome{"../ring", 1, static_cast<int>(text.size())}, TrackChunk{text}});
    };
    EXPECT_NE(offered(std::string(kShortLoop)).find("not the one that was announced"), std::string::npos);
    EXPECT_NE(offered("width = 900\nbends = [{ hold = 300 }]").find("width"), std::string::npos);
    EXPECT_NE(failureAfter({Welcome{"", 1, 20'000'000}}).find("16 MiB"), std::string::npos);
    EXPECT_TRUE(std::filesystem::is_empty(cache()));
}

TEST_F(NetworkRace, HermiteMeetsItsTargetsOnAPoorLink) {
    road::Diagnostics diagnostics;
    const auto level = content::loadLevel(testing::sourceFolder() / "levels/palm-bay.toml", diagnostics);
    ASSERT_TRUE(level);
    const auto linear = studySmoothing(level, Smoothing::Linear, kPoorLink, 90, cache());
    const auto hermite = studySmoothing(level, Smoothing::Hermite, kPoorLink, 90, cache());
    EXPECT_LE(hermite.smoothed.mean, linear.smoothed.mean / 3);
    EXPECT_LT(hermite.smoothed.percentile99, 0.1);
    EXPECT_EQ(hermite.backwardSteps, 0);
    EXPECT_LT(hermite.bytesDown + hermite.bytesUp, 16'000);
}

}  // namespace
}  // namespace hairpin::net
