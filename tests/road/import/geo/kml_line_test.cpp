#include "road/track/write_track.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::mentions;
using testing::readTrackText;

std::string kmlOf(const std::string& geometry) {
    return "<kml><Placemark>" + geometry + "</Placemark></kml>";
}

std::string kmlPath(const std::string& coordinates, const std::string& mode = "") {
    return "<LineString><altitudeMode>" + mode + "</altitudeMode><coordinates>" + coordinates +
           "</coordinates></LineString>";
}

std::string tomlOfKml(const std::string& geometry) {
    return trackToToml(readTrackText(kmlOf(geometry), "a.kml").good());
}

TEST(Kml, GivesTheSameRoadAsGeoJsonHoweverUntidy) {
    const std::string expected = trackToToml(
        readTrackText(R"({"type": "LineString", "coordinates": [[8,47,5], [8.002,47,6], [8.003,47.001,7]]})", "a.json")
            .good());
    for (const char* list : {"8,47,5 8.002,47,6 8.003,47.001,7", "\n\t8, 47, 5\n\t8.002 , 47 ,6\n8.003,47.001,+7,\n",
                             "8,47,5, 8.002,47,6, 8.003,47.001,7", "8,47,5,8.002,47,6,8.003,47.001,7",
                             "8,47,5 <!-- c --> <![CDATA[8.002,47,6]]> 8.003,47.001,7e0"}) {
        EXPECT_EQ(tomlOfKml(kmlPath(list)), expected) << list;
    }
    EXPECT_EQ(tomlOfKml("<MultiGeometry><Point/>" + kmlPath("8,47,5 8.002,47,6") +
                        kmlPath("8.003,47.001,7 8.002,47,6") + "</MultiGeometry>"),
              expected);
}

TEST(Kml, HeightsThatAreZeroOrFromTheGroundAreNone) {
    const std::string flat = tomlOfKml(kmlPath("8,47 8.002,47"));
    EXPECT_EQ(tomlOfKml(kmlPath("8,47,0 8.002,47,0", "absolute")), flat);
    EXPECT_EQ(tomlOfKml(kmlPath("8,47,NaN 8.002,47,NaN")), flat);
    EXPECT_EQ(tomlOfKml(kmlPath("8,47,5 8.002,47,9", "clampToGround")), flat);
    EXPECT_EQ(tomlOfKml(kmlPath("8,47,5 8.002,47,9", "relativeToGround")), flat);
    EXPECT_EQ(readTrackText(kmlOf(kmlPath("8,47,5 8.002,47,9", "absolute")), "a.kml").good().points.back().height, 9);
}

TEST(Kml, APolygonIsItsOuterRing) {
    const testing::TrackReading reading = readTrackText(R"(<k:kml><k:Document><k:Folder><k:Placemark>
        <k:name><![CDATA[Fish & <Chips>]]></k:name><k:Polygon>
        <k:innerBoundaryIs><k:LinearRing><k:coordinates>9,4 9.1,4 9,4.1</k:coordinates></k:LinearRing></k:innerBoundaryIs>
        <k:outerBoundaryIs><k:LinearRing><k:coordinates>8,47 8.004,47 8.004,47.003 8,47.003</k:coordinates>
        </k:LinearRing></k:outerBoundaryIs></k:Polygon></k:Placemark></k:Folder></k:Document></k:kml>)",
                                                        "a.KML");
    EXPECT_EQ(reading.messages, "");
    EXPECT_EQ(reading.good().name, "Fish & <Chips>");
    EXPECT_TRUE(reading.good().closed);
    EXPECT_NEAR(reading.good().points[1].position.x, 304.2, 0.5);
}

TEST(Kml, TracksAreRecordingsLikeThoseOfGpx) {
    const std::string gpx = R"(<gpx><trk><trkseg><trkpt lon="8" lat="47"><ele>5</ele></trkpt>
        <trkpt lon="8.001" lat="47"><ele>6</ele></trkpt><trkpt lon="8.002" lat="47.001"><ele>7</ele></trkpt></trkseg></trk></gpx>)";
    const auto tracks = [](const std::string& last) {
        return "<gx:MultiTrack><gx:Track><gx:coord>8 47 5</gx:coord><gx:coord/><gx:coord>8.001 47 6</gx:coord>"
               "</gx:Track><gx:Track><gx:coord>" +
               last + "</gx:coord></gx:Track></gx:MultiTrack>";
    };
    EXPECT_EQ(tomlOfKml(tracks("8.002 47.001 7")), trackToToml(readTrackText(gpx, "a.gpx").good()));
    EXPECT_TRUE(mentions(readTrackText(kmlOf(tracks("8.005 47 7")), "a.kml").messages, "starts 304 m"));
}

TEST(Kml, FeatureCountsPlacemarks) {
    const std::string kml = "<kml><Placemark><Point/></Placemark><Placemark><name>Near</name>" +
                            kmlPath("8,47 8.002,47") + "</Placemark><Placemark><name>Far</name>" +
                            kmlPath("8,48 8.009,48") + "</Placemark></kml>";
    EXPECT_EQ(readTrackText(kml, "a.kml").good().name, "Far");
    EXPECT_EQ(readTrackText(kml, "a.kml", {.feature = 1}).good().name, "Near");
    EXPECT_TRUE(mentions(readTrackText(kml, "a.kml", {.feature = 0}).messages, "names no line"));
}

TEST(Kml, ExplainsWhatIsWrong) {
    testing::expectMessages(
        "a.kml", {
                     {kmlOf(kmlPath("8,47\n8.1,north 8.2,south")), ":2:5: error", "'north' is not a number"},
                     {kmlOf(kmlPath("\n8,25,47,5 8,26,47,6")), ":2:1: error", "has 4 numbers"},
                     {kmlOf(kmlPath("\n8,25,47,5,400,5")), ":2:1: error", "has 6 numbers"},
                     {kmlOf(kmlPath("8,47\n8.1")), ":2:1: error", "has 1 number;"},
                     {kmlOf("<Point/>"), ":1:1: error", "only pins"},
                     {"<kml><Document><NetworkLink/></Document></kml>", ":1:1: error", "only links to a map"},
                     {"<gpx/>", ":1:1: error", "export it as KML"},
                 });
}

}  // namespace
}  // namespace hairpin::road
