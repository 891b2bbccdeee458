#include <fmt/format.h>
#include <regex>

#include "road/text/text_file.hpp"
#include "tests/fuzz/places/places_harness.hpp"
#include "tests/places/importing.hpp"
#include "tests/places/packing.hpp"
#include "tests/support/project_paths.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

MadeUpMap ringWithAHouse() {
    MadeUpMap map;
    const int north = map.way(ringPart(0, 18), "highway=primary;name=Café Corner;tunnel=yes");
    map.relation({{north, ""}, {map.way(ringPart(18, 36), "highway=primary"), ""}}, "type=circuit;name=Ring");
    map.box({230, 0}, {250, 30}, "building=yes");
    return map;
}

std::string rewritten(const std::string& text, const char* pattern, const char* with) {
    return std::regex_replace(text, std::regex(pattern), with);
}

class MapFile : public ::testing::Test {
protected:
    void expectTheRing(std::string_view bytes, const std::filesystem::path& name = "map.osm") const {
        const TrackReading reading = importBytes(bytes, {}, name);
        EXPECT_EQ(reading.messages, "") << name;
        EXPECT_EQ(trackToToml(reading.good()), trackToToml(importBytes(xml).good())) << name;
    }

    const MadeUpMap map = ringWithAHouse();
    const std::string xml = map.xml();
};

TEST_F(MapFile, GivesOneTrackInEveryPacking) {
    ASSERT_EQ(importBytes(xml).good().buildings.size(), 1U);
    expectTheRing(gzipped(xml), "a.osm.gz");
    expectTheRing(asPbf(xml), "a.osm.pbf");
}

TEST_F(MapFile, IsKnownUnderTheNamesThatDownloadsGet) {
    for (const char* name :
         {"map", "map (1).osm", "MAP.OSM", "interpreter", "map.xml", "map.osm.txt", "map.osm.1", "unpacked.osm.gz"})
        expectTheRing(xml, name);
    expectTheRing(gzipped(xml), "map.osm (1).gz");
    expectTheRing(gzipped(xml), "packed.osm");
    expectTheRing(asPbf(xml), "map.osm(1).pbf");
}

TEST_F(MapFile, NamesATrackThatHasNoOtherName) {
    EXPECT_EQ(importBytes(gzipped(rewritten(xml, "Ring", "")), {}, "home.osm.gz").good().name, "home");
}

TEST_F(MapFile, FromTheWebsiteOrWithOverpassesMetadata) {
    const std::string meta =
        rewritten(map.nodes() + map.ways() + map.relations(), R"( id="\d+")",
                  R"($& visible="true" version="3" timestamp="2020-01-02T03:04:05Z" user="A &amp; B")");
    expectTheRing(osmFileOf(R"(<bounds minlat="43" minlon="7" maxlat="44" maxlon="8"/>)" + meta));
    expectTheRing(osmFileOf(R"(<note>The data is from www.openstreetmap.org.</note><meta osm_base="2020"/>)" + meta));
    expectTheRing(rewritten(xml, "</way>", R"(<center lat="43.5" lon="7.5"/></way>)"));
}

TEST_F(MapFile, WithAByteOrderMarkAndWindowsLineEnds) {
    expectTheRing("\xEF\xBB\xBF" + rewritten(xml, "\n", "\r\n"));
}

TEST_F(MapFile, InAnyOrderAndWithWaysRepeated) {
    expectTheRing(osmFileOf(map.relations() + map.ways() + map.nodes()));
    expectTheRing(osmFileOf(rewritten(map.ways(), "<tag[^>]*>", "") + map.ways() + map.ways() + map.relations() +
                            map.relations() + map.nodes()));
}

TEST_F(MapFile, FromOverpassWithGeometryInPlaceOfNodes) {
    std::string withRefs;
    std::string withoutRefs;
    int ref = 0;
    for (const Vec2 metres : ringPart(0, 36)) {
        const Vec2 place = MadeUpMap::degrees(metres);
        withRefs += fmt::format(R"(<nd ref="{}" lat="{}" lon="{}"/>)", 1 + ref++ % 36, place.y, place.x);
        withoutRefs += fmt::format(R"(<nd lat="{}" lon="{}"/>)", place.y, place.x);
    }
    for (const std::string& elements :
         {R"(<way id="1"><bounds minlat="43"/>)" + withRefs + R"(<tag k="highway" v="raceway"/></way>)",
          R"(<way id="1"><nd/>)" + withoutRefs + R"(<tag k="highway" v="raceway"/></way>)",
          R"(<relation id="1"><member type="way" ref="7" role="">)" + withoutRefs +
              R"(</member><tag k="type" v="circuit"/></relation>)"})
        EXPECT_NEAR(built(importBytes(osmFileOf(elements)).good()).length(), kRingLength, 10) << elements;
}

TEST_F(MapFile, FromJosmWithNewAndDeletedObjects) {
    MadeUpMap more = map;
    more.box({-250, 0}, {-230, 30}, "building=yes");
    const std::string deleted = rewritten(more.ways().substr(map.ways().size()), "<way ", R"($&action="delete" )");
    expectTheRing(rewritten(osmFileOf(more.nodes() + map.ways() + deleted + map.relations()),
                            R"re( (id|ref)="(\d+)")re", " $1='-$2'"));
}

TEST_F(MapFile, WithNodesMissingIsNotJoinedAcrossThem) {
    MadeUpMap street;
    street.way({{0, 0}, {300, 0}, {600, 300}, {3000, 0}, {3300, 0}}, "highway=primary");
    const std::string cut = rewritten(street.xml(), R"(<node id="3".*)", "");
    EXPECT_NEAR(built(importBytes(cut, driving({{0, 0}, {300, 0}})).good()).length(), 300, 2);
    EXPECT_TRUE(refused(importBytes(cut, driving({{0, 0}, {3300, 0}})), "km from any road"));
    EXPECT_TRUE(refused(importBytes(osmFileOf(map.ways() + map.relations())), "with its ways and their nodes"));
}

TEST_F(MapFile, ThatIsAServersRefusalSaysSo) {
    EXPECT_TRUE(refused(importBytes("<?xml version=\"1.0\"?>\n<!DOCTYPE html>\n<html><body><p>Error</p></body></html>"),
                        ":3:1: error: this is a web page"));
    EXPECT_TRUE(refused(importBytes("You requested too many nodes (limit is 50000)."), "You requested too many nodes"));
    EXPECT_TRUE(refused(importBytes(rewritten(xml, "</osm>", "<remark> runtime error: Query timed out </remark>$&")),
                        "runtime error: Query timed out"));
}

TEST_F(MapFile, InAnotherFormatSaysWhatToDo) {
    EXPECT_TRUE(refused(importBytes("BZh91AY&SY", {}, "a.osm.bz2"), "bunzip2"));
    EXPECT_TRUE(refused(importBytes(zipped({{"a.osm", xml}}), {}, "a.osm.zip"), "unpack it"));
    EXPECT_TRUE(refused(importBytes(R"({"elements": []})"), "[out:xml]"));
    EXPECT_TRUE(refused(importBytes("<osmChange version=\"0.6\"/>"), "osmChange"));
    EXPECT_TRUE(refused(importBytes(""), "empty"));
    const ScratchFolder folder;
    EXPECT_TRUE(refused(importFile(folder.path() / "a.osm"), "no such file"));
    EXPECT_TRUE(refused(importFile(folder.write("b.osm/c", "").parent_path()), "folder"));
}

TEST_F(MapFile, WithABadValueGivesItsLine) {
    for (const char* node : {R"(<node id="1" lat="43,5" lon="7"/>)", R"(<node id="1" lat="95" lon="7"/>)",
                             R"(<node id="1" lat="nan" lon="7"/>)", R"(<node id="1" lon="7"/>)", R"(<node id="x"/>)"})
        EXPECT_TRUE(refused(importBytes(osmFileOf(node)), ":3:1: error")) << node;
}

TEST_F(MapFile, CutShortAnywhereIsRefused) {
    for (const std::string& whole : {xml, gzipped(xml), asPbf(xml)}) {
        for (std::size_t cut = 2; cut < whole.size(); cut += 1 + whole.size() / 100)
            EXPECT_TRUE(refused(importBytes(whole.substr(0, whole.size() - cut)), "error")) << cut;
    }
    EXPECT_TRUE(
        refused(importBytes(xml.substr(0, xml.find("<node id=\"3\"") + 5)), ":5:1: error: this is not a whole"));
}

TEST_F(MapFile, OverALimitIsRefusedUnread) {
    const ScratchFolder folder;
    for (const auto& [bytes, mebibytes] : {std::pair(xml, 1024U), {gzipped(xml), 128U}, {asPbf(xml), 128U}}) {
        const std::filesystem::path file = folder.write("sparse.osm", bytes);
        std::filesystem::resize_file(file, (std::uintmax_t{mebibytes} << 20U) + 1);
        EXPECT_TRUE(refused(importFile(file), fmt::format("over the limit of {} MiB", mebibytes)));
    }
}

TEST_F(MapFile, ThatWouldFillTheMemoryIsRefused) {
    EXPECT_TRUE(refused(importBytes(repeated(gzipped(std::string(1 << 20, ' ')), 4000)), "60 times its size"));
    EXPECT_TRUE(refused(importBytes("<!DOCTYPE osm [<!ENTITY a \"b\">]><osm>&a;</osm>"), "entities"));
    EXPECT_TRUE(refused(importBytes("<osm>" + repeated("<a>", 100)), "far more than"));
    EXPECT_TRUE(refused(importBytes("<osm><node id=\"" + std::string(5 << 20, '1')), "far longer than"));
}

TEST(PlacesFuzzers, AcceptTheirSeeds) {
    for (const auto& [format, exercise] : {std::pair("osm", &exerciseMap), {"hgt", &exerciseHeights}}) {
        for (const auto& seed : std::filesystem::directory_iterator(sourceFolder() / "tests/fuzz/seeds" / format)) {
            Diagnostics diagnostics;
            std::string bytes = readBytes(seed.path(), diagnostics).value();
            // A map's size chooses its options, and this size chooses none.
            if (seed.path().extension() == ".osm") bytes.resize(bytes.size() / 8 * 8 + 15, ' ');
            EXPECT_TRUE(exercise(bytes)) << seed;
        }
    }
}

}  // namespace
}  // namespace hairpin::testing
