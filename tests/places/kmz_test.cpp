#include "tests/places/importing.hpp"
#include "tests/places/packing.hpp"

namespace hairpin::testing {
namespace {

using namespace road;

std::string kmlNamed(const std::string& name) {
    return "<kml><Placemark><name>" + name +
           "</name><LineString><coordinates>7.5,43.5 7.505,43.5 "
           "7.51,43.502</coordinates></LineString></Placemark></kml>";
}

TEST(Kmz, GivesTheTrackOfTheKmlInIt) {
    const std::string kmz =
        zipped({{"__MACOSX/._a.kml", "x"}, {"images/pin.png", "x"}, {"files/A.KML", kmlNamed("Ride")}});
    EXPECT_EQ(trackToToml(importBytes(kmz, {}, "a.KMZ").good()),
              trackToToml(importBytes(kmlNamed("Ride"), {}, "a.kml").good()));
}

TEST(Kmz, PrefersDocKml) {
    EXPECT_EQ(
        importBytes(zipped({{"a.kml", kmlNamed("Other")}, {"doc.kml", kmlNamed("Main")}}), {}, "a.kmz").good().name,
        "Main");
}

TEST(Kmz, ThatIsDamagedOrABombIsRefused) {
    std::string kmz = zipped({{"doc.kml", kmlNamed("Ride")}});
    EXPECT_TRUE(refused(importBytes(kmz.substr(0, 80), {}, "a.kmz"), "can't be opened as a zip"));
    kmz[60] = static_cast<char>(~kmz[60]);
    EXPECT_TRUE(refused(importBytes(kmz, {}, "a.kmz"), "can't be unpacked"));
    EXPECT_TRUE(refused(importBytes(zipped({{"a.png", "x"}}), {}, "a.kmz"), "no .kml file"));
    EXPECT_TRUE(
        refused(importBytes(zipped({{"doc.kml", std::string(17 << 20, ' ')}}), {}, "a.kmz"), "limit of 16 MiB"));
}

}  // namespace
}  // namespace hairpin::testing
