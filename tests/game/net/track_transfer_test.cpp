#include "game/net/track_transfer.hpp"

#include <gtest/gtest.h>

#include "game/themes/theme.hpp"
#include "road/math/random.hpp"
#include "tests/support/own_theme.hpp"

namespace hairpin::net {
namespace {

class TrackTransfer : public ::testing::Test {
protected:
    content::Level hosted() const {
        road::Diagnostics diagnostics;
        return *content::loadLevel(file, diagnostics);
    }
    TrackFetch fetched(const TrackParcel& parcel) {
        TrackFetch fetch(parcel.offer, cache.path());
        for (chunks = 0; fetch.wantsMore(); ++chunks)
            fetch.add(parcel.bytes.substr(chunks * kTrackChunkBytes, kTrackChunkBytes));
        return fetch;
    }
    static std::shared_ptr<const themes::Theme> themeOf(const TrackFetch& fetch) {
        road::Diagnostics diagnostics;
        return themes::loadTheme(fetch.level()->track, fetch.level()->file, diagnostics);
    }

    testing::ScratchFolder host;
    testing::ScratchFolder cache;
    std::filesystem::path file = testing::writeThemedTrack(host, "");
    std::size_t chunks = 0;
};

TEST_F(TrackTransfer, ThemesComeAlongAndAreSentAgainOnlyOnceChanged) {
    for (const std::size_t expected : {1, 0}) {
        const TrackFetch fetch = fetched(TrackParcel(hosted()));
        EXPECT_EQ(chunks, expected);
        EXPECT_FALSE(fetch.lacksTheme());
        EXPECT_TRUE(themeOf(fetch)->kinds.contains("totem"));
        EXPECT_EQ(themeOf(fetch)->sectionThemes.at("frost.toml")->time, road::TimeOfDay::Day);
    }
    host.write("frost.toml", "base = 'snow'\ntime = 'night'\n");
    EXPECT_EQ(themeOf(fetched(TrackParcel(hosted())))->sectionThemes.at("frost.toml")->time, road::TimeOfDay::Night);
}

TEST_F(TrackTransfer, ABuiltInLevelIsSentOnlyIfTheHostHasDressedItAnew) {
    file = content::findLevel("palm-bay");
    content::Level level = hosted();
    EXPECT_TRUE(fetched(TrackParcel(level)).isInstalled());
    level.track.time = road::TimeOfDay::Night;
    EXPECT_EQ(fetched(TrackParcel(level)).level()->track.time, road::TimeOfDay::Night);
}

TEST_F(TrackTransfer, TheAuthorsLapStaysBehind) {
    content::Level level = hosted();
    level.track.authorLap = "abcdefgh";
    EXPECT_EQ(TrackParcel(level).bytes, TrackParcel(hosted()).bytes);
}

TEST_F(TrackTransfer, AThemeOverTheLimitIsLeftOutAndBothEndsKnow) {
    std::string noise = "base = 'snow'\n# ";
    road::Random random(1);
    while (noise.size() < kMostSentPackBytes * 3 / 2) noise += static_cast<char>('0' + random.next() % 64);
    host.write("frost.toml", noise);
    const TrackParcel parcel(hosted());
    EXPECT_EQ(parcel.whyNoTheme, "it is over the limit of 4 MiB");
    const TrackFetch fetch = fetched(parcel);
    EXPECT_TRUE(fetch.lacksTheme());
    EXPECT_EQ(themeOf(fetch)->name, "coast");
}

TEST_F(TrackTransfer, APackOfAnotherRoadOrOverTheLimitLeavesNothing) {
    TrackParcel parcel(hosted());
    ++parcel.offer.roadHash;
    EXPECT_NE(fetched(parcel).problem().find("not the one"), std::string::npos);
    parcel.offer.trackBytes = kMostSentPackBytes + 1;
    EXPECT_NE(fetched(parcel).problem().find("4 MiB"), std::string::npos);
    EXPECT_TRUE(std::filesystem::is_empty(cache.path()));
}

}  // namespace
}  // namespace hairpin::net
