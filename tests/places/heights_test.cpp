#include <fmt/format.h>

#include "road/import/places/height_tiles.hpp"
#include "tests/places/importing.hpp"
#include "tests/places/packing.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

constexpr int kVoidCell = -32768;
/// The metres between a tile's columns at 43.5 N. A MadeUpMap's origin is at column 600 of row 600.
constexpr double kCellWidth = 67.4;

std::string tileOf(auto heightAt, int side = 1201) {
    std::string bytes(std::size_t{2} * side * side, '\0');
    char* next = bytes.data();
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const int height = heightAt(column, row);
            *next++ = static_cast<char>(height >> 8);
            *next++ = static_cast<char>(height);
        }
    }
    return bytes;
}

/// 500 m at the origin, rising by 3 m a column to the east and by 10 m a row to the north.
std::string slopeTile() {
    return tileOf([](int column, int row) { return 500 + 3 * (column - 600) + 10 * (600 - row); });
}

class Heights : public ::testing::Test {
protected:
    /// A road due east for 2 km, with those tags from 700 to 1300 m.
    static TrackReading drive(std::vector<std::filesystem::path> tiles, const std::string& tags = "", double west = 0) {
        MadeUpMap map;
        map.way({{west, 0}, {west + 700, 0}}, "highway=primary");
        map.way({{west + 700, 0}, {west + 1300, 0}}, "highway=primary;" + tags);
        map.way({{west + 1300, 0}, {west + 2000, 0}}, "highway=primary");
        map.box({west + 100, 20}, {west + 130, 40}, "building=yes");
        map.box({west + 100, -20}, {west + 600, -200}, "natural=wood");
        ImportOptions options = driving({{west, 0}, {west + 2000, 0}});
        options.heights = std::move(tiles);
        return importBytes(map.xml(), options);
    }

    ScratchFolder folder;
};

TEST_F(Heights, GiveTheRoadItsProfileAndTheLandItsSlope) {
    const Track track = drive({folder.write("N43E007.hgt", slopeTile())}).good();
    for (const double east : {0, 1000, 2000}) EXPECT_NEAR(built(track).heightAt(east), 500 + 3 * east / kCellWidth, 1);
    ASSERT_FALSE(track.land.empty());
    EXPECT_NEAR(track.land[track.land.size() / 2].leftMid, 16, 2);
    EXPECT_NEAR(track.land[track.land.size() / 2].rightMid, -16, 2);
}

TEST_F(Heights, AreTheSameUnderEveryPackingAndName) {
    const std::string tile = slopeTile();
    const std::string plain = trackToToml(drive({folder.write("N43E007.hgt", tile)}).good());
    for (const auto& [name, bytes] : std::vector<std::pair<std::string, std::string>>{
             {"n43e007 (1).HGT", tile},
             {"N43E007.hgt.gz", gzipped(tile)},
             {"n43e007.SRTMGL1.hgt.zip", zipped({{"n43e007.hgt", tile}})},
             {"N43E007.zip", zipped({{"tile.hgt", tile}})},
             {"K32.zip", zipped({{"K32/N40E006.hgt", "never unpacked"}, {"K32/N43E007.hgt", tile}})}})
        EXPECT_EQ(trackToToml(drive({folder.write(name, bytes)}).good()), plain) << name;
}

TEST_F(Heights, ComeFromFineTilesAndTheOtherHemispheres) {
    places::HeightTiles tiles;
    Diagnostics diagnostics;
    tiles.add("S01W072.hgt", tileOf([](int column, int row) { return column - row; }, 3601), diagnostics);
    EXPECT_NEAR(tiles.heightAt({-71.75, -0.5}).value_or(0), 900 - 1800, 1e-6);
    EXPECT_EQ(places::HeightTiles::nameOfTileAt({-71.75, -0.5}), "S01W072");
}

TEST_F(Heights, BridgeVoids) {
    for (const int mark : {kVoidCell, -9999, 32767}) {
        const std::string tile = tileOf([=](int column, int) { return column > 610 && column < 620 ? mark : 300; });
        EXPECT_NEAR(built(drive({folder.write("N43E007.hgt", tile)}).good()).heightAt(1000), 300, 0.1) << mark;
    }
    EXPECT_TRUE(refused(drive({folder.write("N43E007.hgt", tileOf([](int, int) { return kVoidCell; }))}), "void"));
}

TEST_F(Heights, RunAcrossTwoTilesAndNameOneThatIsMissing) {
    constexpr double kWest = 600 * kCellWidth - 1000;
    const auto west = folder.write("N43E007.hgt", tileOf([](int column, int) { return column; }));
    const auto east = folder.write("N43E008.hgt", tileOf([](int column, int) { return 1200 + column; }));
    const Track track = drive({west, east}, "", kWest).good();
    for (const double along : {0, 1000, 2000})
        EXPECT_NEAR(built(track).heightAt(along), 1200 + (along - 1000) / kCellWidth, 1);
    EXPECT_EQ(track.theme, "alpine");
    EXPECT_TRUE(refused(drive({west}, "", kWest), "N43E008.hgt"));
}

TEST_F(Heights, StayLevelUnderAHillAndOverAValley) {
    for (const auto& [tags, rise] : {std::pair("tunnel=yes", 80), {"bridge=yes", -80}}) {
        const auto tile = folder.write("N43E007.hgt", tileOf([by = rise](int column, int) {
                                           return 300 + (column > 611 && column < 619 ? by : 0);
                                       }));
        EXPECT_NEAR(built(drive({tile}, tags).good()).heightAt(1000), 300, 0.5) << tags;
        const Road over = built(drive({tile}).good());
        EXPECT_GT((over.heightAt(1000) - 300) / rise, 0.5);
        for (int along = 0; along < 2000; along += 10) ASSERT_LT(std::abs(over.slopeAt(along)), 0.17) << along;
    }
}

TEST_F(Heights, ReplaceThoseOfAGpxFile) {
    std::string gpx = "<gpx><trk><trkseg>";
    for (int east = 0; east <= 1000; east += 20) {
        const Vec2 place = MadeUpMap::degrees({1.0 * east, 0});
        gpx += fmt::format(R"(<trkpt lat="{}" lon="{}"><ele>7</ele></trkpt>)", place.y, place.x);
    }
    gpx += "</trkseg></trk></gpx>";
    ImportOptions options{.heights = {folder.write("N43E007.hgt", slopeTile())}};
    EXPECT_NEAR(built(importBytes(gpx, options, "a.gpx").good()).heightAt(0), 500, 1);
    options.reverse = true;
    EXPECT_NEAR(built(importBytes(gpx, options, "a.gpx").good()).heightAt(0), 500 + 3000 / kCellWidth, 1);
}

TEST_F(Heights, AndAMapAreNotNeededByTheTrackThatIsWritten) {
    const Track track = drive({folder.write("N43E007.hgt", slopeTile())}, "tunnel=yes;name=Bore;lanes=3").good();
    const Track copy = readTrackText(trackToToml(track), "copy.toml").good();
    EXPECT_EQ(built(copy).hash, built(track).hash);
    EXPECT_EQ(copy.credit, track.credit);
    EXPECT_EQ(copy.land.size(), track.land.size());
    EXPECT_EQ(copy.buildings.size(), 1U);
    EXPECT_EQ(copy.areas.size(), 1U);
    EXPECT_EQ(copy.names.size(), 1U);
}

TEST_F(Heights, RefuseWhatIsNoTileUnderItsOwnName) {
    const std::string tile = slopeTile();
    EXPECT_TRUE(
        refused(drive({folder.write("N43E007.hgt", tile.substr(2))}), "N43E007.hgt:1:1: error: this is not a whole"));
    EXPECT_TRUE(refused(drive({folder.write("N43E007.hgt.gz", gzipped(tile).substr(0, 999))}), "cut short"));
    EXPECT_TRUE(refused(drive({folder.write("tile.hgt", tile)}), "give it back its name"));
    EXPECT_TRUE(refused(drive({folder.write("N43E007.hgt.zip", "<html>Log in</html>")}), "zip file"));
    EXPECT_TRUE(refused(drive({folder.path() / "none.zip"}), "no such file"));
    EXPECT_TRUE(refused(drive({folder.write("a.zip", zipped({{"N43E007.hgt", std::string(26 << 20, '\0')}}))}),
                        "limit of 25 MiB"));
    EXPECT_TRUE(refused(importBytes("x,y\n0,0\n500,0\n", {.heights = {folder.write("N43E007.hgt", tile)}}, "a.csv"),
                        "leave out --heights"));
}

}  // namespace
}  // namespace hairpin::testing
