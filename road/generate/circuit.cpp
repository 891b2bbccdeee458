#include "road/generate/circuit.hpp"

#include "road/build/build_road.hpp"
#include "road/check/crossings.hpp"
#include "road/generate/draft.hpp"
#include "road/generate/road_names.hpp"

namespace hairpin::road {
namespace {

constexpr double kShortestCircuit = 2520;
constexpr double kLongestCircuit = 4980;
constexpr double kShortestStraight = 20;
/// Any shorter, and its two ends would be all but one point.
constexpr double kShortestTurn = 12;
/// Between the edges of two parts of the road: room for both run-offs and some scenery.
constexpr double kCircuitClearance = 22;
constexpr double kCircuitEase = 18;

bool suits(const Lap& lap, const RoadCharacter& character) {
    const auto isUnfit = [&](const LapPiece& piece) {
        return !piece.straight() && (std::abs(piece.radius) < character.tightest || piece.length() < kShortestTurn ||
                                     piece.turn() > 300 * kDegree);
    };
    return lap.length() >= kShortestCircuit && lap.length() <= kLongestCircuit && lap.crossings().size() <= 1 &&
           std::ranges::none_of(lap.pieces, isUnfit) &&
           std::ranges::count_if(lap.pieces, &LapPiece::hairpin) >= character.hairpins;
}

/// Whatever the heights, it comes near itself only at its overpasses.
bool keepsClear(Road road, const Lap& lap) {
    for (Segment& segment : road.segments) segment.height = 0;
    return findCrossings(road, kCircuitClearance).size() == lap.crossings().size();
}

/// Most attempts fail, and nearly all of those before a road is built.
std::optional<Track> attemptCircuit(const RoadCharacter& character, const Track& blank, Random& random) {
    std::vector<Pulley> pulleys = character.outline(random);
    if (random.chance(0.5)) {
        for (Pulley& pulley : pulleys) pulley = {{-pulley.centre.x, pulley.centre.y}, -pulley.radius};
    }
    const std::optional<Lap> lap = Lap::round(pulleys, kShortestStraight);
    if (!lap || !suits(*lap, character)) return std::nullopt;
    CircuitDraft draft{character, *lap, Relief(*lap, character, random), blank};
    if (!addFeatures(draft, random)) return std::nullopt;
    addTrimmings(draft, random);
    Track track = plotTrack(draft);
    Diagnostics diagnostics;
    const std::optional<Road> road = buildRoad(track, diagnostics);
    if (!road || !diagnostics.all().empty() || !keepsClear(*road, *lap) || !findFaults(track, *road).empty()) {
        return std::nullopt;
    }
    return track;
}

}  // namespace

Circuit generateCircuit(std::uint64_t seed, std::span<const std::string> themes) {
    const RoadCharacter& character = characterOfSeed(seed);
    Random random(Random(seed).next());
    const RoadSetting& setting = character.settings[random.next() % character.settings.size()];
    const std::string_view noun = character.nouns[random.next() % character.nouns.size()];
    const Track blank{.name = placeName(noun, random),
                      .theme = std::string(setting.theme),
                      .width = character.width,
                      .lanes = character.lanes,
                      .ease = kCircuitEase,
                      .seed = random.below(1000),
                      .time = setting.time,
                      .weather = setting.weather};
    std::optional<Track> track;
    while (!track) track = attemptCircuit(character, blank, random);
    if (!themes.empty() && std::ranges::find(themes, track->theme) == themes.end()) track->theme = themes.front();

    Circuit circuit{*track, {{0, "start and finish"}}};
    for (const PlaceName& name : track->names) circuit.notes.emplace(static_cast<std::size_t>(name.at), name.text);
    return circuit;
}

}  // namespace hairpin::road
