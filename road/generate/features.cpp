#include <algorithm>

#include "road/generate/draft.hpp"
#include "road/generate/road_names.hpp"

namespace hairpin::road {
namespace {

/// Of straight after a crest or a ramp: for the flight, and then for the brakes.
constexpr double kAfterCrest = 110;
constexpr double kAfterRamp = 220;
constexpr double kSearchStep = 20;

struct CrestRow {
    int count = 1;
    double slope = 0;  ///< the length of each side
    double height = 0;
};

class FeatureBuilder {
public:
    FeatureBuilder(CircuitDraft& draft, Random& random)
        : draft_(draft),
          lap_(draft.lap),
          random_(random),
          taken_{{0, Lap::kStartStraight - 40}, {lap_.length() - Lap::kStartStraight, lap_.length()}} {}

    /// The pass that is farther from the start goes over the other.
    bool overpass(LapCrossing crossing) {
        constexpr double kClearance = 11;
        constexpr double kDeck = 75;
        constexpr double kApproach = 230;
        const bool firstOver = crossing.first > lap_.length() - crossing.second;
        const double over = firstOver ? crossing.first : crossing.second;
        const double under = firstOver ? crossing.second : crossing.first;
        const LapStretch deck{over - kDeck, over + kDeck};
        const LapStretch foot{deck.from - kApproach, deck.to + kApproach};
        const LapStretch below{under - kDeck, under + kDeck};
        if (!isFree(foot) || !isFree(below)) return false;
        const double lift = heightAt(under) + kClearance - heightAt(over);
        if (lift > 2 * kClearance) return false;
        if (lift > 0) draft_.relief.humps.push_back({foot, deck, lift});
        draft_.addSection(deck).structure = Structure::Bridge;
        const LapStretch leap{over - 45, over - 45 + kAfterRamp};
        if (isStraight(leap)) launch(leap.from);
        taken_.insert(taken_.end(), {{deck.from - 60, leap.to}, below});
        return true;
    }

    bool build(RoadFeature feature) {
        switch (feature) {
            case RoadFeature::Crest: return crests({1, random_.between(60, 75), random_.between(4.2, 5.4)});
            case RoadFeature::Camelbacks: return crests({2, random_.between(85, 115), random_.between(6, 8.5)});
            case RoadFeature::Ramp: return ramp();
            case RoadFeature::Tunnel: return tunnel();
            case RoadFeature::Subway: return subway();
            case RoadFeature::Bridge: return bridge();
            case RoadFeature::Shore: return shore();
            case RoadFeature::Ledge: return ledge();
            case RoadFeature::Pads: return pads();
            case RoadFeature::Hazard: return hazard();
        }
        return false;
    }

private:
    double heightAt(double distance) const { return draft_.relief.heightAt(distance); }

    bool isFree(LapStretch stretch) const {
        return stretch.from > 0 && stretch.to < lap_.length() &&
               std::ranges::none_of(taken_, [&](LapStretch other) { return other.overlaps(stretch); });
    }

    bool isGentle(LapStretch stretch, double radius) const {
        return std::ranges::none_of(lap_.pieces, [&](const LapPiece& piece) {
            return !piece.straight() && std::abs(piece.radius) < radius && piece.overlaps(stretch);
        });
    }

    bool isStraight(LapStretch stretch) const { return isGentle(stretch, kStraightRadius); }

    /// Takes the free stretch, with no bend tighter than `radius`, that scores highest.
    template <typename Score>
    std::optional<LapStretch> claimBest(double metres, double radius, Score score) {
        std::optional<LapStretch> best;
        double bestScore = 0;
        for (int step = 0; step * kSearchStep < lap_.length(); ++step) {
            const LapStretch stretch{step * kSearchStep, step * kSearchStep + metres};
            if (!isFree(stretch) || !isGentle(stretch, radius)) continue;
            const double scored = score(stretch);
            if (best && scored <= bestScore) continue;
            best = stretch;
            bestScore = scored;
        }
        if (best) taken_.push_back(*best);
        return best;
    }

    std::optional<LapStretch> claimAny(double metres, double radius = kStraightRadius) {
        return claimBest(metres, radius, [this](LapStretch) { return random_.unit(); });
    }

    std::optional<LapStretch> claimHighest(double metres, double radius) {
        return claimBest(metres, radius, [this](LapStretch stretch) { return heightAt(stretch.middle()); });
    }

    void name(double at, std::string_view noun) { draft_.track.names.push_back({at, placeName(noun, random_)}); }

    bool crests(CrestRow row) {
        const auto [count, slope, height] = row;
        const auto stretch = claimAny((2 * count - 0.5) * slope + kAfterCrest);
        if (!stretch) return false;
        for (int i = 0; i < count; ++i) {
            const double top = stretch->from + (2 * i + 1) * slope;
            draft_.relief.humps.push_back({{top - slope, top + slope}, {top, top}, height});
            draft_.addItems(ItemKind::Token, {top - 0.7 * slope, top}, 18, 0);
        }
        name(stretch->from, count > 1 ? "Humps" : "Brow");
        return true;
    }

    void launch(double at) {
        draft_.addItem(ItemKind::Ramp, at, 0).width = 8;
        draft_.addItems(ItemKind::Token, {at - 60, at - 10}, 16, 0);
        name(at - 60, "Leap");
    }

    bool ramp() {
        constexpr double kRunUp = 70;
        const auto stretch = claimAny(kRunUp + kAfterRamp);
        if (stretch) launch(stretch->from + kRunUp);
        return stretch.has_value();
    }

    bool carry(std::optional<LapStretch> stretch, Structure structure, std::string_view noun) {
        constexpr double kOpenEnds = 25;
        if (!stretch) return false;
        draft_.addSection({stretch->from + kOpenEnds, stretch->to - kOpenEnds}).structure = structure;
        name(stretch->from, noun);
        return true;
    }

    bool tunnel() { return carry(claimAny(random_.between(190, 300), 70), Structure::Tunnel, "Tunnel"); }

    bool bridge() { return carry(claimHighest(random_.between(160, 220), 110), Structure::Bridge, "Bridge"); }

    bool subway() {
        constexpr double kSlope = 95;
        const auto stretch = claimAny(random_.between(320, 400));
        if (!stretch) return false;
        draft_.relief.humps.push_back({*stretch, {stretch->from + kSlope, stretch->to - kSlope}, -5});
        draft_.addItem(ItemKind::BoostPad, stretch->from + kSlope, 0);
        return carry(LapStretch{stretch->from + 40, stretch->to - 40}, Structure::Tunnel, "Subway");
    }

    void setEdges(LapStretch stretch, Edge outside, std::optional<Edge> inside) {
        Section& section = draft_.addSection(stretch);
        const bool right = lap_.outsideIsRight(stretch.middle());
        (right ? section.right : section.left) = outside;
        (right ? section.left : section.right) = inside;
    }

    /// The start is the lowest ground, so the water is there.
    bool shore() {
        const LapStretch after{0, std::min(lap_.pieces.front().to - 20, random_.between(320, 480))};
        const auto carried = [&](const Section& section) {
            return section.structure && after.overlaps({section.range.from, section.range.to});
        };
        if (std::ranges::any_of(draft_.track.sections, carried)) return false;
        setEdges(after, Edge::Quay, std::nullopt);
        draft_.track.sections.back().range.from = lap_.pieces.back().from;
        return true;
    }

    bool ledge() {
        const auto stretch = claimHighest(random_.between(260, 400), 45);
        if (!stretch) return false;
        setEdges(*stretch, Edge::Drop, Edge::Hillside);
        name(stretch->from, "Edge");
        return true;
    }

    bool pads() {
        const auto stretch = claimAny(240);
        if (!stretch) return false;
        const double side = random_.chance(0.5) ? 2.5 : -2.5;
        draft_.addItem(ItemKind::BoostPad, stretch->from + 20, side);
        draft_.addItems(ItemKind::Token, {stretch->from + 45, stretch->from + 120}, 18, side);
        return true;
    }

    /// Near the edge, where it narrows the road and blocks nobody.
    bool hazard() {
        const auto stretch = claimAny(110);
        if (!stretch) return false;
        const bool wet = draft_.character.surface == Surface::Dirt || draft_.track.weather == Weather::Rain;
        const double offset = (draft_.track.width / 2 - 2.5) * (random_.chance(0.5) ? 1 : -1);
        draft_.addItems(wet ? ItemKind::Puddle : ItemKind::Cones, {stretch->from + 30, stretch->from + 65}, 16, offset);
        return true;
    }

    static constexpr double kStraightRadius = 1e9;

    CircuitDraft& draft_;
    const Lap& lap_;
    Random& random_;
    std::vector<LapStretch> taken_;
};

/// North is uphill. Turns are left open, for those who run wide.
void cutIntoMountainside(CircuitDraft& draft, Random& random) {
    constexpr double kLeastDrop = 12;
    for (const LapPiece& piece : draft.lap.pieces) {
        if (!piece.straight() || piece.length() < 70 || std::abs(piece.heading.x) < 0.6) continue;
        if (draft.relief.heightAt(piece.middle()) < kLeastDrop) continue;
        Section& section = draft.addSection(piece);
        const bool eastwards = piece.heading.x > 0;
        (eastwards ? section.right : section.left) = Edge::Drop;
        (eastwards ? section.left : section.right) = random.chance(0.6) ? Edge::Hillside : Edge::Cliff;
    }
}

}  // namespace

bool addFeatures(CircuitDraft& draft, Random& random) {
    const RoadCharacter& character = draft.character;
    const LapStretch whole{0, draft.lap.length()};
    if (character.surface != Surface::Asphalt) draft.addSection(whole).surface = character.surface;
    if (character.walled) {
        Section& walls = draft.addSection(whole);
        walls.left = walls.right = Edge::Barrier;
    }
    if (character.climb > 0) cutIntoMountainside(draft, random);

    FeatureBuilder builder(draft, random);
    for (const LapCrossing crossing : draft.lap.crossings()) {
        if (!builder.overpass(crossing)) return false;
    }
    for (const RoadFeature feature : character.features) {
        if (!builder.build(feature)) return false;
    }
    for (const RoadFeature feature : character.extras) {
        if (random.chance(0.65)) builder.build(feature);
    }
    return true;
}

}  // namespace hairpin::road
