#include "game/net/protocol.hpp"

#include <gtest/gtest.h>

#include "game/net/address.hpp"
#include "road/math/random.hpp"
#include "tests/fuzz/packets/packet_harness.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::net {
namespace {

TEST(Protocol, NamesAreBoundedText) {
    EXPECT_EQ(cleanName("  Zoë "), "Zoë");
    EXPECT_EQ(cleanName(" "), "Player");
    EXPECT_EQ(cleanName("a\x1b[2J\nb"), "a?[2J?b");
    EXPECT_EQ(cleanName("a\xC2\x9B"), "a?");
    EXPECT_EQ(cleanName("Zo\xEB"), "Zo\uFFFD");
    EXPECT_EQ(cleanName("{} %s <b>"), "{} %s <b>");
    EXPECT_EQ(cleanName("ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"), "ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ");
}

TEST(Protocol, AddressesAreReadStrictly) {
    EXPECT_EQ(parseAddress(" 127.0.0.1:80 ").value_or(Address()).text(), "127.0.0.1:80");
    EXPECT_EQ(parseAddress("localhost").value_or(Address()).text(), "localhost:27415");
    for (const char* bad : {"", ":80", "a:", "a:0", "a:65536", "a:8x", "a b:80", "::1"})
        EXPECT_FALSE(parseAddress(bad)) << bad;
}

TEST(Protocol, APacketCutShortOrWithMoreAfterItIsRefused) {
    const std::string packet = encodeRequest(Inputs{1, 500, std::vector<sim::Input>(3)});
    EXPECT_TRUE(decodeRequest(packet));
    EXPECT_FALSE(decodeRequest(packet + 'x'));
    for (std::size_t size = 0; size < packet.size(); ++size) EXPECT_FALSE(decodeRequest(packet.substr(0, size)));
}

TEST(Protocol, TheFullestSnapshotFitsUnderTheMtu) {
    // An unreliable packet above the path's limit would be split and resent.
    constexpr std::size_t kMaxUnreliablePacket = 1200;
    Snapshot snapshot{.race = kLastTick, .tick = kLastTick - 2000};
    snapshot.fallen.fill({99'999, kLastTick - 200});
    sim::Car car;
    car.distance = 500'000;
    car.offset = 38;
    car.speed = car.sidewaysSpeed = 140;
    car.steerSpeed = car.shoveSpeed = 30;
    car.boostTicks = car.spinTicks = car.shieldTicks = car.contactTicks = 300;
    car.kickTicks = car.slickTicks = car.slideTicks = car.flightTicks = car.chainTicks = 200;
    car.height = car.climb = 12;
    car.touches.fill({70, 10});
    snapshot.cars.assign(sim::kMaxCars, car);
    snapshot.cars[0].distance = 0;
    snapshot.traffic.assign(road::kMaxTraffic, {{.distance = 500'000, .offset = 28, .speed = 39}, 2});
    EXPECT_LE(encodeReply(snapshot).size(), kMaxUnreliablePacket);
}

TEST(Protocol, TheLongestResultsFitInAPacket) {
    const Results::Row row{1,
                           {kLastTick, kLastTick, kLastTick, kLastTick, kLastTick, kLastTick, 99},
                           std::vector<double>(road::kMaxLaps, 1)};
    EXPECT_TRUE(decodeReply(encodeReply(Results{std::vector(sim::kMaxCars, row)})));
}

TEST(Protocol, DamagedPacketsBreakNoneOfTheHarnessRules) {
    const testing::ScratchFolder cache;
    const auto damageAll = [&] {
        road::Random random(1);
        for (const std::string& example : testing::examplePacketScripts()) {
            for (int i = 0; i < 100; ++i) {
                std::string script = example;
                const int at = random.below(static_cast<int>(script.size()));
                script[at] = static_cast<char>(random.next());
                testing::exercisePackets(script, cache.path());
            }
        }
        std::_Exit(0);
    };
    EXPECT_EXIT(damageAll(), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace hairpin::net
