#include <gtest/gtest.h>

#include <limits>

#include "game/replay/config_codec.hpp"
#include "road/math/random.hpp"
#include "tests/fuzz/replay/replay_harness.hpp"
#include "tests/game/replay/recordings.hpp"

namespace hairpin::replay {
namespace {

using testing::Recording;

std::string refusalOf(std::string_view bytes) {
    road::Diagnostics diagnostics;
    return decodeReplay(bytes, diagnostics) ? "accepted" : diagnostics.all().at(0).message;
}

::testing::AssertionResult refusedFor(std::string_view bytes, std::string_view reason) {
    const std::string refusal = refusalOf(bytes);
    return ::testing::AssertionResult(refusal.find(reason) != std::string::npos) << refusal;
}

std::string bodyOf(const Replay& replay) {
    road::Diagnostics diagnostics;
    return unseal(encodeReplay(replay), diagnostics).value().body;
}

TEST(Bytes, AreLittleEndianAndSmallIntegersAreShort) {
    ByteWriter out;
    out.u32(0x01020304);
    out.integer(-1);
    out.integer(64);
    out.text("é");
    EXPECT_EQ(out.bytes(), "\x04\x03\x02\x01\x01\x80\x01\x04é");
}

TEST(Bytes, AReaderStaysFailedAfterAnOverrun) {
    ByteReader in("\x01\x02\x03");
    EXPECT_EQ(in.u32(), 0U);
    EXPECT_EQ(in.u8(), 0);
    EXPECT_EQ(in.integer("a value", 5, 9), 5);
    EXPECT_EQ(in.problem(), "it ends early");
}

TEST(Bytes, ACountMayNotExceedWhatIsLeft) {
    ByteWriter out;
    out.count(1'000'000);
    ByteReader in(out.bytes());
    EXPECT_EQ(in.count("a count", 2'000'000), 0U);
    EXPECT_EQ(in.problem(), "a count is out of range");
}

TEST(ConfigCodec, CutsALongNameBetweenCharacters) {
    const std::string start(kMaxNameBytes - 1, 'a');
    ByteWriter out;
    writeConfig(out, {.grid = {modes::playerEntrant(start + "ëë", "")}});
    ByteReader in(out.bytes());
    EXPECT_EQ(readConfig(in).grid.at(0).name, start);
    EXPECT_TRUE(in.ok());
}

TEST(ReplayFile, ReadsBackWhatWasWritten) {
    const Replay original = Recording().runToFinish();
    const Replay read = testing::throughAFile(original);
    EXPECT_EQ(read.config.grid.back().name, "Zoë");
    EXPECT_EQ(read.cars.back().inputs, original.cars.back().inputs);
    EXPECT_EQ(read.cars.front().keyframes, original.cars.front().keyframes);
    EXPECT_EQ(encodeReplay(read), encodeReplay(original));
}

TEST(ReplayFile, EveryChangedByteAndEveryCutIsRefused) {
    const std::string whole = encodeReplay(Recording().runTo(600));
    for (std::size_t i = 0; i < whole.size(); ++i) {
        std::string changed = whole;
        changed[i] = static_cast<char>(changed[i] ^ 0x10);
        ASSERT_TRUE(refusedFor(changed, i < 8 ? "not a Hairpin replay" : "damaged")) << i;
        ASSERT_FALSE(isFromNewerRelease(changed)) << i;
        ASSERT_TRUE(refusedFor(whole.substr(0, i), "cut short")) << i;
    }
    EXPECT_TRUE(refusedFor(whole + '\0', "damaged"));
}

TEST(ReplayFile, OneFromANewerReleaseSaysSo) {
    Replay replay = Recording().runTo(10);
    std::string tour = bodyOf(replay);
    tour[1] = 4;  // two stages
    EXPECT_TRUE(refusedFor(seal(tour, kReplayFormat), "several tracks"));
    replay.format = kReplayFormat + 1;
    EXPECT_TRUE(refusedFor(encodeReplay(replay), "update Hairpin"));
    EXPECT_TRUE(isFromNewerRelease(encodeReplay(replay)));
}

TEST(ReplayFile, AbsurdValuesAreRefusedByName) {
    const Replay good = Recording().runToFinish();
    const auto with = [&](const auto& change) {
        Replay replay = good;
        change(replay);
        return encodeReplay(replay);
    };
    constexpr double kNan = std::numeric_limits<double>::quiet_NaN();
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.config.grid[0].handling.topSpeed = 900; }), "top speed"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.config.grid[0].handling.steering = kNan; }), "steering"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.config.grid.resize(21); }), "number of cars"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.ticks = 2'000'000'000; }), "length of the race"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.ticks = kMaxTicks; }), "keyframes are missing"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.cars.back().inputs.pop_back(); }), "inputs end"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.cars.back().laps[0].end = kNan; }), "lap's time"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.cars[0].keyframes[3].steps[Keyframe::Spin] = 99; }), "keyframe"));
    EXPECT_TRUE(refusedFor(with([](Replay& r) { r.knocks = {{.car = 4}}; }), "car in a knock"));
    EXPECT_TRUE(refusedFor(seal(std::string((std::size_t{64} << 20U) + 1, '\0'), kReplayFormat), "64 MiB"));
}

TEST(ReplayFile, SurvivesMutationsBehindAGoodChecksum) {
    road::Diagnostics diagnostics;
    const std::string body = bodyOf(readReplay(testing::replayFixtures() / "other-rules.replay", diagnostics).value());
    const std::string repeatable = bodyOf(Recording().runTo(500));
    road::Random random(1);
    constexpr int kMutations = 600;
    int accepted = 0;
    for (int i = 0; i < kMutations; ++i) {
        std::string changed = i % 2 == 0 ? body : repeatable;
        for (int edits = 1 + random.below(3); edits > 0; --edits) {
            const int place = random.below(static_cast<int>(changed.size()));
            changed.replace(place, random.below(8) == 0 ? 2 : 1, 1, static_cast<char>(random.below(256)));
        }
        ASSERT_NO_THROW(accepted += testing::exerciseReplay(seal(changed, kReplayFormat)) ? 1 : 0) << i;
    }
    EXPECT_GT(accepted, kMutations / 50);
    EXPECT_LT(accepted, kMutations);
}

TEST(ReplayFile, AReleaseWithALaterFormatStillOpensThisOne) {
    road::Diagnostics diagnostics;
    const std::optional<Unsealed> file = unseal(seal("body", 1), diagnostics, kReplayFormat + 1);
    ASSERT_TRUE(file);
    EXPECT_EQ(file->format, 1);
    EXPECT_EQ(file->body, "body");
}

TEST(ReplayFile, KeepsACarsPaintAndLivery) {
    modes::RaceConfig config = testing::Recording::busyRace();
    config.grid.back().paint = 0xffffff;
    config.grid.back().livery = content::Livery::Tiger;
    const modes::Entrant read = testing::throughAFile(testing::Recording(config).runTo(10)).config.grid.back();
    EXPECT_EQ(read.paint, 0xffffffU);
    EXPECT_EQ(read.livery, content::Livery::Tiger);
}

}  // namespace
}  // namespace hairpin::replay
