#include <algorithm>

#include "road/track/limits.hpp"
#include "road/track/write_track.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::mentions;
using testing::readTrackText;
using testing::repeated;

constexpr const char* kTwoFixes = R"(<trkpt lat="0" lon="0"/><trkpt lat="0.002" lon="0"/>)";

std::string gpxTrack(const std::string& points, const std::string& name = "") {
    return "<gpx><trk><name>" + name + "</name><trkseg>" + points + "</trkseg></trk></gpx>";
}

TEST(Gpx, GivesTheSameRoadFromTracksSegmentsRoutesAndPrefixes) {
    const auto toml = [](const std::string& xml) { return trackToToml(readTrackText(xml, "a.GPX").good()); };
    const std::string plain = gpxTrack(R"(<trkpt lat="0" lon="0"><ele>5</ele></trkpt>
        <trkpt lat="0.001" lon="0"><ele>9</ele></trkpt>)");
    const Track track = readTrackText(plain, "a.gpx").good();
    EXPECT_NEAR(track.points.back().position.y, 110.574, 0.01);
    EXPECT_NEAR(track.points.back().height.value_or(0), 9, 0.01);
    for (const std::string& xml : {
             std::string(R"(<g:gpx xmlns:g="x"><g:wpt lat="9" lon="9"/><g:rte><g:rtept lon='0' lat=' +0 '>
                <g:ele><![CDATA[5]]></g:ele></g:rtept><!-- c --><g:rtept lat="0.001" lon="0"><g:ele> 9 </g:ele>
                <g:extensions><ele>1</ele></g:extensions></g:rtept></g:rte></g:gpx>)"),
             gpxTrack(R"(<trkpt lat="0" lon="0"><ele>5</ele></trkpt></trkseg><trkseg/><trkseg>
                <trkpt lat="3" lon="3"><fix>none</fix></trkpt><trkpt lat="0.001" lon="0"><ele>9</ele></trkpt>)"),
         }) {
        EXPECT_EQ(toml(xml), toml(plain)) << xml;
    }
}

TEST(Gpx, ReadsNamesInTheDeclaredEncoding) {
    const auto nameIn = [](const std::string& encoding, const std::string& name) {
        const std::string declaration = "<?xml version='1.0' encoding='" + encoding + "'?>";
        return readTrackText(declaration + gpxTrack(kTwoFixes, name), "a.gpx").good().name;
    };
    EXPECT_EQ(nameIn("ISO-8859-1", "C\xF4te &amp; &#x20AC;"), "Côte & €");
    EXPECT_EQ(nameIn("ISO-8859-2", "Vi\xB9nja"), "Višnja");
    EXPECT_EQ(nameIn("windows-1251", "\xC3\xEE\xF0\xE0"), "Гора");
    EXPECT_EQ(nameIn("UTF-16", "Côte"), "Côte");
}

TEST(Gpx, ChoosesAmongTracksAndRoutes) {
    const std::string route = R"(<rte><name>Far</name><rtept lat="0" lon="0"/><rtept lat="0.009" lon="0"/></rte>)";
    const std::string xml = gpxTrack(kTwoFixes, "Near").insert(5, route);
    EXPECT_EQ(readTrackText(xml, "a.gpx").good().name, "Far");
    EXPECT_TRUE(mentions(readTrackText(xml, "a.gpx").messages, "warning: of 2 tracks and routes"));
    EXPECT_EQ(readTrackText(xml, "a.gpx", {.feature = 1}).good().name, "Near");
}

TEST(Gpx, FollowsAGarminRouteThroughItsExtension) {
    const auto reading = readTrackText(R"(<gpx><rte><rtept lat="0" lon="10"><extensions><gpxx:RoutePointExtension>
        <gpxx:Subclass>00</gpxx:Subclass><gpxx:rpt lat="0.003" lon="10.002"/></gpxx:RoutePointExtension></extensions>
        </rtept><rtept lat="0" lon="10.004"/></rte></gpx>)",
                                       "a.gpx");
    EXPECT_NEAR(std::ranges::max(reading.good().points, {}, [](auto& point) { return point.position.y; }).position.y,
                332, 5);
}

TEST(Gpx, TakesNanForNothing) {
    const auto reading = readTrackText(gpxTrack(R"(<trkpt lat="NaN" lon="NaN"/><trkpt lat="0" lon="10"><ele>nan</ele>
        </trkpt><trkpt lat="0.002" lon="10"><ele>800</ele></trkpt>)"),
                                       "a.gpx");
    EXPECT_EQ(reading.messages, "");
    EXPECT_EQ(reading.good().points.front().height, 800);
}

TEST(Gpx, GivesOneMessageForOneCause) {
    for (const char* point : {"<trkpt lat='1,5' lon='2,5'/>", "<trkpt lat='95' lon='200'/>",
                              "<trkpt lat='1' lon='1'/></trkseg><trkseg><trkpt lat='1' lon='1.01'/>"}) {
        const std::string messages = readTrackText(gpxTrack(repeated(point, 30)), "a.gpx", {.closed = false}).messages;
        EXPECT_EQ(std::ranges::count(messages, '\n'), 1) << messages;
    }
}

TEST(Gpx, SaysWhatIsWrongAndWhere) {
    const std::string two = kTwoFixes;
    testing::expectMessages(
        "a.gpx",
        {
            {"<gpx>\n <trk></rte>\n</gpx>", ":2:7: error", "not valid XML at '</rte>'"},
            {"<gpx>\n<trk>", ":2:6: error", "cut off"},
            {"0,0\n0,300", ":1:1: error", "no XML"},
            {"\n<kml/>", ":2:1: error", "'kml'"},
            {R"(<gpx><wpt lat="0" lon="0"/></gpx>)", ":1:1: error", "only waypoints"},
            {gpxTrack(two + "\n <trkpt lat='1,5' lon='0'/>"), ":2:2: error", "'lat' is '1,5'"},
            {gpxTrack(two + "\n<trkpt lat='1'/>"), ":2:1: error", "no 'lon'"},
            {gpxTrack(two + "<trkpt lat='0' lon='0'>\n<ele>high</ele></trkpt>"), ":2:1: error", "'ele' is 'high'"},
            {gpxTrack(two + "\n<trkpt lat='91' lon='0'/>"), ":2:1: error", "latitude is 91"},
            {gpxTrack(two + "</trkseg><trkseg>\n<trkpt lat='0.006' lon='0'/>"), ":2:1: warning", "starts 445 m"},
            {gpxTrack(repeated("<trkpt lat='0' lon='0'/><trkpt lat='0.00002' lon='0'/>", 200)), ":1:32: error",
             "too short"},
            {"<?xml version='1.0' encoding='runes'?>" + gpxTrack(two), ":1:1: warning", "'runes'"},
            {repeated("<a>", 1000) + repeated("</a>", 1000), ":1:193: error", "limit of 64"},
            {repeated("<", kMaxXmlMarks + 1), ":1:1500001: error", "limit of 1,500,000"},
            {gpxTrack(repeated("<trkpt lat='0' lon='0'/>\n", kMaxPoints + 1)), ":100001:1: error", "100,000"},
        });
}

}  // namespace
}  // namespace hairpin::road
