#include "road/track/track_keys.hpp"

#include <limits>

#include "road/track/key_row.hpp"

namespace hairpin::road {
namespace {

constexpr double kMaxBendAngle = 3600;
constexpr Range kCoordinateRange{-kMaxCoordinate, kMaxCoordinate};

KeyInfo coordinateKey(std::string_view label) {
    return {.range = kCoordinateRange,
            .required = true,
            .scales = true,
            .label = label,
            .format = "%.2f m",
            .perPixel = 0.5F};
}

KeyInfo bendKey(Range range = {0, kMaxRoadLength}, std::string_view label = {}) {
    return {.range = range, .scales = true, .label = label, .format = "%.1f m", .perPixel = 0.5F};
}

KeyInfo widthKey() {
    return {.range = {kMinWidth, kMaxWidth}, .format = "%.1f m", .perPixel = 0.05F};
}

KeyInfo bankKey() {
    return {.range = {-kMaxBank, kMaxBank}, .format = "%.1f°"};
}

KeyInfo placeKey(std::string_view unless = {}) {
    return {.range = {0, kMaxPoints}, .required = true, .alternative = !unless.empty(), .unless = unless};
}

/// `at`, for a rule that may also cover a range.
template <typename Rule>
Key<Rule> singlePlaceRow(std::string_view meaning) {
    return row<&Rule::range, &WaypointRange::from>(
        "at", meaning, {.range = placeKey().range, .alternative = true},
        {.applies = [](const Rule& rule) { return rule.range.from == rule.range.to; }});
}

constexpr std::string_view kFromMeaning = "The start, in points or bends counted from 0: 2.5 is halfway from 2 to 3.";
constexpr std::string_view kBankMeaning = "Degrees, positive leaning into a right-hand bend. Without one, automatic.";
constexpr std::string_view kToMeaning = "The end, counted in the same way.";

}  // namespace

Keys<Track> keysOf(const Track&) {
    static const std::array kKeys{
        row<&Track::name>("name", "The level's name. Without one, the file's."),
        row<&Track::author>("author", "Who made it."),
        row<&Track::credit>("credit", "Attribution for the data that it was made from, shown with the track."),
        row<&Track::theme>("theme", "A built-in theme, or a .toml theme file in or under the track's folder."),
        row<&Track::closed>("closed", "A loop. False makes a stage from the first point to the last.", {},
                            {.stated = [](const Track&) { return true; }}),
        row<&Track::laps>("laps", "Laps in a race. A stage has one.", {.range = {1, kMaxLaps}},
                          {.applies = [](const Track& track) { return track.closed; }}),
        row<&Track::width>("width", "Metres, kerb to kerb.", widthKey()),
        row<&Track::lanes>("lanes", "Lanes painted on the road.", {.range = {1, kMaxLanes}}),
        row<&Track::spline>(
            "spline", "How the road joins the points. With bezier they are anchor, handle, handle, anchor, and so on.",
            {.choices = kSplineNames, .label = "Curve"}),
        row<&Track::ease>("ease", "Metres each way over which curvature is smoothed; 0 keeps the spline's own.",
                          {.range = {0, kMaxEase}, .format = "%.0f m", .perPixel = 0.2F}),
        row<&Track::banking>("banking", "Multiplies the automatic banking; 0 is flat.",
                             {.range = {0, kMaxBanking}, .perPixel = 0.01F}),
        row<&Track::seed>("seed", "Another number gives other automatic scenery.",
                          {.range = {0, std::numeric_limits<int>::max()}}),
        row<&Track::traffic>("traffic", "Other vehicles, in the modes that have them; 0 leaves it to the mode.",
                             {.range = {0, kMaxTraffic}}),
        row<&Track::oncoming>("oncoming",
                              "How many lanes, from the left, carry traffic the other way. One lane always goes yours.",
                              {.range = {0, kMaxLanes - 1}}),
        row<&Track::time>("time", "The time of day. Without one, the theme's.",
                          {.choices = kTimeNames, .none = "the theme's"}),
        row<&Track::weather>("weather", "Without one, the theme's.", {.choices = kWeatherNames, .none = "the theme's"}),
        row<&Track::authorLap>("author_lap", "The author's best lap, which the editor's test drive and `pack` write.",
                               {.generated = true},
                               {.applies = [](const Track& track) { return !track.authorLap.empty(); }}),
    };
    return kKeys;
}

Keys<Waypoint> keysOf(const Waypoint&) {
    static const std::array kKeys{
        row<&Waypoint::position, &Vec2::x>("x", "Metres east.", coordinateKey("East (x)")),
        row<&Waypoint::position, &Vec2::y>("y", "Metres north.", coordinateKey("North (y)")),
        row<&Waypoint::height>("height",
                               "Metres. Without one, the point lies on the slope between those that have one.",
                               {.range = kCoordinateRange, .scales = true, .format = "%.2f m"}),
        row<&Waypoint::width>("width", "Metres. Without one, the track's.", widthKey()),
        row<&Waypoint::bank>("bank", kBankMeaning, bankKey()),
        row<&Waypoint::straight>("straight", "The road to the next point is an exact line."),
    };
    return kKeys;
}

Keys<Bend> keysOf(const Bend&) {
    static const std::array kKeys{
        row<&Bend::enter>("enter", "Metres over which the bend tightens.", bendKey()),
        row<&Bend::hold>("hold", "Metres at the full radius.", bendKey(),
                         {.applies = [](const Bend& bend) { return !bend.angle; }}),
        row<&Bend::angle>("angle", "Degrees turned, instead of `hold`.",
                          {.range = {-kMaxBendAngle, kMaxBendAngle}, .format = "%.1f°", .perPixel = 0.5F}),
        row<&Bend::leave>("leave", "Metres over which the bend opens.", bendKey()),
        row<&Bend::radius>("radius", "Metres: positive turns right, negative left, and 0 is straight.",
                           bendKey(kCoordinateRange, "Radius (+ right)")),
        row<&Bend::rise>("rise", "Metres gained in height.", bendKey(kCoordinateRange)),
        row<&Bend::width>("width", "Metres. Without one, the track's.", widthKey()),
        row<&Bend::bank>("bank", kBankMeaning, bankKey()),
    };
    return kKeys;
}

Keys<Checkpoint> keysOf(const Checkpoint&) {
    static const std::array kKeys{
        row<&Checkpoint::at>("at", "A place, in points or bends counted from 0.", placeKey())};
    return kKeys;
}

Keys<Section> keysOf(const Section&) {
    const char* same = "unchanged";
    const auto uneven = [](const Section& section) { return section.left != section.right; };
    static const std::array kKeys{
        row<&Section::range, &WaypointRange::from>("from", kFromMeaning, placeKey()),
        row<&Section::range, &WaypointRange::to>("to", kToMeaning, placeKey()),
        row<&Section::structure>("kind", "What carries the road.", {.choices = kStructureNames, .none = same}),
        row<&Section::left>("walls", "Both edges at once; true means barrier.",
                            {.choices = kEdgeNames, .orFlag = true, .alternative = true},
                            {.applies = [](const Section& section) { return section.left == section.right; },
                             .implies = [](Section& section) { section.right = section.left; }}),
        row<&Section::left>("left", "The left edge.", {.choices = kEdgeNames, .alternative = true, .none = same},
                            {uneven}),
        row<&Section::right>("right", "The right edge.", {.choices = kEdgeNames, .alternative = true, .none = same},
                             {uneven}),
        row<&Section::surface>("surface", "What the road is made of.", {.choices = kSurfaceNames, .none = same}),
        row<&Section::lanes>("lanes", "Lanes painted on the road.", {.range = {1, kMaxLanes}}),
        row<&Section::theme>("theme", "Another theme for this stretch, named as the track's is, and blended in.",
                             {.none = same},
                             {.applies = [](const Section& section) { return !section.theme.empty(); }}),
    };
    return kKeys;
}

Keys<SceneryRule> keysOf(const SceneryRule&) {
    using Rule = SceneryRule;
    const auto stretches = [](const Rule& rule) { return rule.range.from != rule.range.to; };
    static const std::array kKeys{
        singlePlaceRow<Rule>("The place of a single object, counted as `from` is."),
        row<&Rule::range, &WaypointRange::from>("from", kFromMeaning, placeKey("at"), {stretches}),
        row<&Rule::range, &WaypointRange::to>("to", kToMeaning, placeKey("at"), {stretches}),
        row<&Rule::action>("action", "Whether to add to the automatic scenery, replace it, or only clear it.",
                           {.choices = kSceneryActionNames}),
        row<&Rule::side>("side", "Over is for things that span the road.", {.choices = kSideNames}),
        row<&Rule::kind>("kind", "One of the theme's kinds of picture.", {.label = "Object", .none = "(none)"},
                         {.applies = [](const Rule& rule) { return !rule.kind.empty(); },
                          .stated = [](const Rule& rule) { return !rule.run && rule.action != SceneryAction::Clear; }}),
        row<&Rule::run>("run", "Composes the stretch in this style.", {.choices = kRunStyleNames, .label = "Style"}),
        row<&Rule::every>("every", "Metres between objects.",
                          {.range = {2, 10'000}, .format = "%.0f m", .perPixel = 0.2F}),
        row<&Rule::offset>("offset", "Metres from the road's edge; negative is on the road.",
                           {.range = {-kMaxWidth, 500}, .format = "%.1f m"}),
        row<&Rule::scale>("scale", "Multiplies the size.", {.range = {0.1, 20}, .perPixel = 0.01F}),
        row<&Rule::solid>("solid",
                          "The radius in metres that a car hits; 0 lets it through, and a small thing then flies.",
                          {.range = kSolidRange, .format = "%.1f m", .perPixel = 0.02F}),
    };
    return kKeys;
}

Keys<ItemRule> keysOf(const ItemRule&) {
    using Rule = ItemRule;
    const auto stretches = [](const Rule& rule) { return rule.range.from != rule.range.to; };
    static const std::array kKeys{
        singlePlaceRow<Rule>("The place of a single item, counted as `from` is."),
        row<&Rule::range, &WaypointRange::from>("from", kFromMeaning, placeKey("at"), {stretches}),
        row<&Rule::range, &WaypointRange::to>("to", kToMeaning, placeKey("at"), {stretches}),
        row<&Rule::kind>("kind", "What it is.", {.choices = kItemNames, .required = true}),
        row<&Rule::offset>("offset",
                           "Metres right of the centreline. Without one, a token is on the ideal line and anything "
                           "else in the middle.",
                           {.range = {-kMaxWidth, kMaxWidth}, .format = "%.1f m"}),
        row<&Rule::width>("width", "Metres across, up to the road's. Without one, its kind's.",
                          {.range = {1, kMaxWidth}, .format = "%.1f m"}),
        row<&Rule::every>("every", "Metres between the items of a row.",
                          {.range = {4, 10'000}, .format = "%.0f m", .perPixel = 0.2F}),
    };
    return kKeys;
}

Keys<PlaceName> keysOf(const PlaceName&) {
    static const std::array kKeys{
        row<&PlaceName::at>("at", "Where it begins, in points or bends counted from 0.", placeKey()),
        row<&PlaceName::text>("text", "The name.", {.required = true}),
    };
    return kKeys;
}

Keys<LandSurvey> keysOf(const LandSurvey&) {
    const KeyInfo height{.range = {-kHighestSurvey, kHighestSurvey}, .format = "%.0f m"};
    static const std::array kKeys{
        row<&LandSurvey::at>("at", "A place, in points or bends counted from 0.", placeKey()),
        row<&LandSurvey::left>("left", "Metres over the road, 40 m left of the centreline.", height),
        row<&LandSurvey::leftMid>("left_mid", "The same, 150 m out.", height),
        row<&LandSurvey::leftFar>("left_far", "The same, 430 m out.", height),
        row<&LandSurvey::right>("right", "Metres over the road, 40 m right of the centreline.", height),
        row<&LandSurvey::rightMid>("right_mid", "The same, 150 m out.", height),
        row<&LandSurvey::rightFar>("right_far", "The same, 430 m out.", height),
    };
    return kKeys;
}

Keys<Area> keysOf(const Area&) {
    static const std::array kKeys{
        row<&Area::range, &WaypointRange::from>("from", kFromMeaning, placeKey()),
        row<&Area::range, &WaypointRange::to>("to", kToMeaning, placeKey()),
        row<&Area::kind>("kind", "What covers the land.", {.choices = kAreaNames, .required = true}),
        row<&Area::side>("side", "Of the road.", {.choices = std::span(kSideNames).first(3)}),
        row<&Area::offset>("offset", "Metres from the road's edge to where it begins.",
                           {.range = {0, 400}, .format = "%.0f m"}),
        row<&Area::level>("level", "The height of water. Without one, just below the road.",
                          {.range = kCoordinateRange, .format = "%.1f m"}),
    };
    return kKeys;
}

Keys<Building> keysOf(const Building&) {
    const KeyInfo size{.range = {2, kLargestBuilding}, .format = "%.0f m"};
    static const std::array kKeys{
        row<&Building::at>("at", "The place of its middle, in points or bends counted from 0.", placeKey()),
        row<&Building::offset>("offset",
                               "Metres from the centreline to the wall that faces it; negative is on the left.",
                               {.range = {-500, 500}, .required = true, .format = "%.0f m"}),
        row<&Building::length>("length", "Metres along the road.", size),
        row<&Building::depth>("depth", "Metres away from it.", size),
        row<&Building::height>("height", "Metres.", size),
    };
    return kKeys;
}

Keys<Prompt> keysOf(const Prompt&) {
    static const std::array kKeys{
        row<&Prompt::at>("at", "Where it appears, in points or bends counted from 0.", placeKey()),
        row<&Prompt::text>("text",
                           "What it says. `{left}`, `{right}`, `{throttle}`, `{brake}`, `{slide}`, `{boost}` and "
                           "`{rewind}` become the player's keys.",
                           {.required = true}),
    };
    return kKeys;
}

}  // namespace hairpin::road
