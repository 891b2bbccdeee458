#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "road/math/vec2.hpp"
#include "road/text/diagnostics.hpp"

namespace hairpin::road {

enum class SplineKind : std::uint8_t { Centripetal, Uniform, Chordal, Bezier };
inline constexpr std::array<std::string_view, 4> kSplineNames{"centripetal", "uniform", "chordal", "bezier"};

enum class Surface : std::uint8_t { Asphalt, Dirt, Ice };
inline constexpr std::array<std::string_view, 3> kSurfaceNames{"asphalt", "dirt", "ice"};

/// What lies along one side of the road.
enum class Edge : std::uint8_t { Open, Barrier, Cliff, Water, Drop, Hillside, Quay };
inline constexpr std::array<std::string_view, 7> kEdgeNames{"open", "barrier",  "cliff", "water",
                                                            "drop", "hillside", "quay"};

enum class Structure : std::uint8_t { None, Tunnel, Bridge };
inline constexpr std::array<std::string_view, 3> kStructureNames{"road", "tunnel", "bridge"};

/// How a stretch of roadside is composed. The road places what is solid; the theme says what it looks like.
enum class RunStyle : std::uint8_t { Avenue, Grove, Village, Rocks, Clearing, Arches };
inline constexpr std::array<std::string_view, 6> kRunStyleNames{"avenue", "grove",    "village",
                                                                "rocks",  "clearing", "arches"};

enum class TimeOfDay : std::uint8_t { Day, Sunset, Night };
inline constexpr std::array<std::string_view, 3> kTimeNames{"day", "sunset", "night"};

enum class Weather : std::uint8_t { Clear, Rain, Snow, Fog };
inline constexpr std::array<std::string_view, 4> kWeatherNames{"clear", "rain", "snow", "fog"};

/// `Over` is the middle of the road, for things that span it.
enum class Side : std::uint8_t { Both, Left, Right, Over };
inline constexpr std::array<std::string_view, 4> kSideNames{"both", "left", "right", "over"};

enum class SceneryAction : std::uint8_t { Add, Replace, Clear };
inline constexpr std::array<std::string_view, 3> kSceneryActionNames{"add", "replace", "clear"};

enum class ItemKind : std::uint8_t { Ramp, BoostPad, Oil, Puddle, Cones, Token };
inline constexpr std::array<std::string_view, 6> kItemNames{"ramp", "boost-pad", "oil", "puddle", "cones", "token"};

enum class AreaKind : std::uint8_t { Wood, Field, Water };
inline constexpr std::array<std::string_view, 3> kAreaNames{"wood", "field", "water"};

struct Waypoint {
    Vec2 position;
    std::optional<double> height;  ///< without one, the point lies on the slope between those that have one
    std::optional<double> width;   ///< without one, the track's
    SourcePosition source;
    std::optional<double> bank;  ///< degrees, leaning into a right-hand bend; without one, from the curvature
    bool straight = false;       ///< the road to the next point is an exact line
};

struct Bend {
    double enter = 0;
    double hold = 0;
    double leave = 0;
    double radius = 0;  ///< positive turns right, negative left, 0 is straight
    double rise = 0;
    std::optional<double> width;
    SourcePosition source;
    std::optional<double> bank;   ///< as for a waypoint
    std::optional<double> angle;  ///< degrees turned, whatever the sign; it takes the place of `hold`

    /// Metres at the full radius. Negative if `enter` and `leave` alone turn by more than `angle`.
    double held() const {
        return angle ? std::abs(*angle * radius) * std::numbers::pi / 180 - enter / 3 - leave / 2 : hold;
    }
    double length() const { return enter + held() + leave; }
};

/// A stretch counted in waypoints (or bends) from 0: 2.5 is halfway from point 2 to point 3.
/// On a loop, `to` below `from` runs through the start line.
struct WaypointRange {
    double from = 0;
    double to = 0;
};

struct Section {
    WaypointRange range;
    std::optional<Structure> structure;
    std::optional<Edge> left;
    std::optional<Edge> right;
    std::optional<Surface> surface;
    std::optional<int> lanes;
    SourcePosition source;
    std::string theme;  ///< empty for the track's
};

struct SceneryRule {
    WaypointRange range;
    SceneryAction action = SceneryAction::Add;
    Side side = Side::Both;
    std::string kind;             ///< a picture of the theme's; empty for a rule that clears or only sets `run`
    std::optional<RunStyle> run;  ///< composes the range in this style, instead of the seed's choice
    double every = 20;            ///< metres between objects
    double offset = 4;            ///< metres from the road's edge
    double scale = 1;
    double solid = 0.6;  ///< radius in metres that a car hits; 0 lets it through
    SourcePosition source;
};

/// One thing on the road, or a row of them.
struct ItemRule {
    WaypointRange range;
    ItemKind kind = ItemKind::Token;
    std::optional<double> offset;  ///< right of the centreline; without one, a token's is the ideal line's
    std::optional<double> width;   ///< without one, its kind's
    double every = 20;             ///< metres between those of a row
    SourcePosition source;
};

struct Checkpoint {
    double at = 0;  ///< in waypoints, as in WaypointRange
    SourcePosition source;
};

/// Words for the player, on the first lap.
struct Prompt {
    double at = 0;  ///< in waypoints
    std::string text;
    SourcePosition source;
};

/// What a corner or a street is called, from here on.
struct PlaceName {
    double at = 0;  ///< in waypoints
    std::string text;
    SourcePosition source;
};

/// The measured land at one place, in metres over the road, at kReaches from its centreline.
struct LandSurvey {
    static constexpr std::array<double, 3> kReaches{40, 150, 430};

    double at = 0;  ///< in waypoints
    double left = 0;
    double leftMid = 0;
    double leftFar = 0;
    double right = 0;
    double rightMid = 0;
    double rightFar = 0;
    SourcePosition source;
};

/// What covers the land beside a stretch of road.
struct Area {
    WaypointRange range;
    AreaKind kind = AreaKind::Wood;
    Side side = Side::Both;
    double offset = 10;           ///< metres from the road's edge to where it begins
    std::optional<double> level;  ///< the height of water; without one, just below the road
    SourcePosition source;
};

/// A block that lies along the road. It is only seen.
struct Building {
    double at = 0;       ///< of its middle, in waypoints
    double offset = 20;  ///< from the centreline to the wall that faces it, positive to the right
    double length = 20;
    double depth = 12;
    double height = 9;
    SourcePosition source;
};

/// Where on Earth an import lies, as longitude and latitude.
struct MapFrame {
    Vec2 origin;  ///< of x = 0, y = 0
    Vec2 centre;  ///< where the map's plane touches the ellipsoid
};

/// The editable document: what a track file says, and where it says it.
struct Track {
    std::string name;
    std::string author;
    std::string theme = "coast";
    SourcePosition themeSource;
    bool closed = true;
    int laps = 3;
    double width = 12;
    int lanes = 3;
    SplineKind spline = SplineKind::Centripetal;
    double ease = 12;
    int seed = 0;                    ///< of the automatic scenery
    int traffic = 0;                 ///< vehicles, in the modes that have traffic; 0 leaves it to the mode
    std::optional<TimeOfDay> time;   ///< without one, the theme's
    std::optional<Weather> weather;  ///< without one, the theme's

    std::vector<Waypoint> points;  ///< either these,
    std::vector<Bend> bends;       ///< or these
    SourcePosition shapeSource;    ///< of whichever list it is
    bool shapeKnown = true;        ///< false in a draft whose errors leave the road's shape in doubt

    std::vector<Section> sections;
    std::vector<SceneryRule> scenery;
    std::vector<Checkpoint> checkpoints;
    std::vector<Prompt> prompts;

    double banking = 1;  ///< multiplies the automatic banking
    std::vector<ItemRule> items;
    int oncoming = 0;  ///< lanes, from the left, whose traffic comes the other way

    std::string credit;
    std::vector<PlaceName> names;
    std::vector<LandSurvey> land;
    std::vector<Area> areas;
    std::vector<Building> buildings;
    std::string authorLap;          ///< a replay as text, which only the game reads
    std::optional<MapFrame> frame;  ///< of an import in degrees; no file stores it
};

}  // namespace hairpin::road
