#include "road/import/geo/coordinate_system.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <numbers>

#include "road/math/trigonometry.hpp"
#include "road/text/strings.hpp"

namespace hairpin::road {
namespace {

constexpr double kDegreesPerRadian = 180 / std::numbers::pi;
constexpr double kMercatorRadius = 6'378'137;
constexpr double kMetresPerDegree = kMercatorRadius / kDegreesPerRadian;
/// The survey foot is longer by two millionths.
constexpr double kFoot = 0.3048;

struct CodeRun {
    int first;
    int last;
    int step;

    bool holds(int code) const { return code >= first && code <= last && (code - first) % step == 0; }
};

/// The grids that are in feet in the EPSG registry, and then Esri's State Planes.
constexpr auto kGridsInFeet = std::to_array<CodeRun>(
    {{2136, 2136, 1},   {2155, 2155, 1},    {2159, 2160, 1},   {2194, 2194, 1},   {2204, 2204, 1},
     {2222, 2289, 1},   {2314, 2314, 1},    {2867, 2930, 1},   {2964, 2968, 1},   {2992, 2994, 2},
     {3080, 3080, 1},   {3089, 3091, 2},    {3102, 3102, 1},   {3359, 3365, 2},   {3404, 3404, 1},
     {3407, 3407, 1},   {3417, 3438, 1},    {3441, 3446, 1},   {3451, 3459, 1},   {3479, 3487, 2},
     {3490, 3512, 2},   {3515, 3553, 2},    {3560, 3570, 1},   {3582, 3590, 2},   {3593, 3593, 1},
     {3598, 3600, 2},   {3605, 3605, 1},    {3608, 3636, 2},   {3640, 3664, 2},   {3668, 3676, 2},
     {3677, 3679, 2},   {3680, 3682, 2},    {3683, 3683, 1},   {3686, 3692, 2},   {3696, 3700, 2},
     {3728, 3739, 1},   {3753, 3760, 1},    {3991, 3992, 1},   {4217, 4217, 1},   {4399, 4413, 1},
     {4418, 4433, 1},   {4438, 4457, 1},    {5588, 5589, 1},   {5623, 5625, 1},   {5646, 5646, 1},
     {5654, 5655, 1},   {6128, 6202, 1},    {6391, 6391, 1},   {6405, 6413, 2},   {6416, 6438, 2},
     {6441, 6479, 2},   {6484, 6496, 2},    {6499, 6507, 2},   {6510, 6510, 1},   {6515, 6565, 2},
     {6568, 6578, 2},   {6582, 6590, 2},    {6593, 6609, 2},   {6612, 6618, 2},   {6625, 6627, 1},
     {6633, 6633, 1},   {6785, 6863, 2},    {6868, 6868, 1},   {6880, 6880, 1},   {6885, 6887, 2},
     {6923, 6925, 2},   {6966, 6966, 1},    {6997, 6997, 1},   {7057, 7070, 1},   {7119, 7128, 1},
     {7132, 7132, 1},   {7258, 7370, 2},    {7587, 7645, 1},   {8035, 8036, 1},   {8065, 8068, 1},
     {8091, 8093, 2},   {8096, 8182, 2},    {8177, 8177, 1},   {8185, 8185, 1},   {8189, 8189, 1},
     {8193, 8197, 2},   {8200, 8210, 2},    {8213, 8213, 1},   {8216, 8216, 1},   {8220, 8220, 1},
     {8224, 8226, 2},   {8312, 8348, 2},    {8380, 8384, 2},   {8387, 8387, 1},   {8518, 8540, 1},
     {9748, 9749, 1},   {20050, 20050, 1},  {24100, 24100, 1}, {26729, 26813, 1}, {26847, 26870, 1},
     {29872, 29872, 1}, {32001, 32058, 1},  {32064, 32077, 1}, {32099, 32099, 1}, {32164, 32167, 1},
     {32664, 32667, 1}, {102629, 102766, 1}});
constexpr std::array kWebMercatorCodes{3857, 3785, 900913, 102100, 102113};
constexpr int kWorldMercatorCode = 3395;
constexpr CodeRun kEpsgCodes{2000, 32767, 1};

/// A series, squared up: std::exp differs in its last bits between platforms.
double exponential(double x) {
    constexpr int kHalvings = 6;
    constexpr int kTerms = 12;
    double sum = 1;
    for (int term = kTerms; term > 0; --term) sum = 1 + sum * x / (1 << kHalvings) / term;
    for (int i = 0; i < kHalvings; ++i) sum *= sum;
    return sum;
}

/// Snyder, Map Projections: A Working Manual, formulas 7-4 for the sphere and 3-5 for the ellipsoid.
double mercatorLatitude(double northing, bool onEllipsoid) {
    constexpr double kBeyondTheMap = 10;
    constexpr double kFirstTerm = 3.356551469e-3;
    constexpr double kSecondTerm = 6.57187e-6;
    const double stretched = std::clamp(northing / kMercatorRadius, -kBeyondTheMap, kBeyondTheMap);
    const double onSphere = 2 * arcTangent2(exponential(stretched), 1) - std::numbers::pi / 2;
    return onEllipsoid ? onSphere + kFirstTerm * sine(2 * onSphere) + kSecondTerm * sine(4 * onSphere) : onSphere;
}

}  // namespace

Waypoint CoordinateSystem::toDegrees(Waypoint point) const {
    if (kind == Kind::Grid) {
        point.position = (point.position - gridOrigin) * metresPerUnit / kMetresPerDegree;
        if (point.height) *point.height *= metresPerUnit;
    } else if (kind != Kind::Degrees) {
        point.position = {point.position.x / kMetresPerDegree,
                          mercatorLatitude(point.position.y, kind == Kind::WorldMercator) * kDegreesPerRadian};
    }
    return point;
}

void CoordinateSystem::restore(PointLine& line) const {
    if (kind != Kind::Grid || line.points.empty()) return;
    const Vec2 first = line.points.front().position;
    for (Waypoint& point : line.points) {
        const Vec2 millimetres = (point.position - first) * kMetresPerDegree * 1000;
        point.position = Vec2{std::round(millimetres.x), std::round(millimetres.y)} / 1000 + Vec2{};  // clears -0
    }
    line.inDegrees = false;
}

std::optional<CoordinateSystem> coordinateSystemNamed(const std::string& name) {
    using Kind = CoordinateSystem::Kind;
    const std::string lower = lowerCase(name);
    int code = 0;
    std::from_chars(lower.data() + (lower.find_last_not_of("0123456789") + 1), lower.data() + lower.size(), code);
    if (std::ranges::count(kWebMercatorCodes, code) > 0) return CoordinateSystem{Kind::WebMercator};
    if (code == kWorldMercatorCode) return CoordinateSystem{Kind::WorldMercator};
    if (std::ranges::any_of(kGridsInFeet, [&](const CodeRun& run) { return run.holds(code); }))
        return CoordinateSystem{Kind::Grid, kFoot};
    if (lower.ends_with("crs84") || code == 4326 || code == 4979) return CoordinateSystem{};
    if (kEpsgCodes.holds(code)) return CoordinateSystem{Kind::Grid};
    return std::nullopt;
}

}  // namespace hairpin::road
