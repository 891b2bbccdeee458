#include "road/track/write_track.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::road {
namespace {

using testing::readTrackText;

std::string trackpoint(const std::string& latitude, const std::string& height = "") {
    return "<Trackpoint><Position><LatitudeDegrees>" + latitude + "</LatitudeDegrees><LongitudeDegrees>8" +
           "</LongitudeDegrees></Position><AltitudeMeters>" + height + "</AltitudeMeters></Trackpoint>";
}

std::string tcxOf(const std::string& body) {
    return "<TrainingCenterDatabase>" + body + "</TrainingCenterDatabase>";
}

std::string activityOf(const std::string& points) {
    return "<Activities><Activity><Lap><Track>" + points + "</Track></Lap></Activity></Activities>";
}

constexpr const char* kNextLap = "</Track></Lap><Lap><Track>";

TEST(Tcx, LapsMakeTheSameRoadAsGpx) {
    const std::string gpx = R"(<gpx><trk><trkseg><trkpt lon="8" lat="47"><ele>5</ele></trkpt>
        <trkpt lon="8" lat="47.001"/><trkpt lon="8" lat="47.002"><ele>9</ele></trkpt></trkseg></trk></gpx>)";
    const std::string noFix = "<Trackpoint><AltitudeMeters>700</AltitudeMeters></Trackpoint>";
    const testing::TrackReading reading = readTrackText(
        "  <?xml version='1.0'?>" + tcxOf(activityOf(noFix + trackpoint("47", "5") + trackpoint("47.001", "NaN") +
                                                     kNextLap + noFix + trackpoint("47.002", "9"))),
        "a.tcx");
    EXPECT_EQ(reading.messages, "");
    EXPECT_EQ(trackToToml(reading.good()), trackToToml(readTrackText(gpx, "a.gpx").good()));
}

TEST(Tcx, ChoosesAmongActivitiesAndCourses) {
    const std::string tcx =
        tcxOf(activityOf(trackpoint("47") + trackpoint("47.002")) + "<Courses><Course><Name>Pass</Name><Track>" +
              trackpoint("48") + trackpoint("48.005") +
              "</Track><CoursePoint><Name>Left</Name></CoursePoint></Course></Courses>");
    EXPECT_EQ(readTrackText(tcx, "a.tcx").good().name, "Pass");
    EXPECT_NEAR(readTrackText(tcx, "a.tcx", {.feature = 0}).good().points.back().position.y, 222.3, 0.5);
}

TEST(Tcx, ExplainsWhatIsWrong) {
    testing::expectMessages(
        "a.tcx",
        {
            {tcxOf(activityOf("<Trackpoint/><Trackpoint/>")), ":1:1: error", "with GPS on"},
            {tcxOf(activityOf("\n" + trackpoint("47,1") + trackpoint("47,2"))), ":2:23: error",
             "'47,1', which is not a number"},
            {tcxOf(activityOf(trackpoint("47") + trackpoint("47.002") + kNextLap + "\n" + trackpoint("47.005"))),
             ":2:1: warning", "starts 33"},
        });
}

}  // namespace
}  // namespace hairpin::road
