#include <algorithm>

#include "road/generate/draft.hpp"
#include "road/math/scalar.hpp"

namespace hairpin::road {
namespace {

/// One span between two straights is an exact arc. Points within a turn must be close to keep it round.
constexpr double kTurnInOneSpan = 100 * kDegree;
constexpr double kTurnPerSpan = 26 * kDegree;
constexpr double kShortestSpan = 14;
/// So that the heights follow the relief.
constexpr double kLongestSpan = 150;

/// Adding 0 turns -0 into 0.
double roundedTo(double parts, double value) {
    return std::round(value * parts) / parts + 0.0;
}

bool isBanked(const CircuitDraft& draft, const LapPiece& piece) {
    return draft.character.bank > 0 && piece.turn() > 45 * kDegree && piece.length() > 70;
}

/// The distances of a piece's points, without its end.
std::vector<double> knotsOf(const CircuitDraft& draft, const LapPiece& piece) {
    std::vector<double> fixed{piece.from, piece.to};
    for (const Hump& hump : draft.relief.humps) {
        for (const double knot : {hump.top.from, hump.top.to, hump.foot.from, hump.foot.to}) {
            const auto near = [=](double other) { return std::abs(other - knot) < 2 * kShortestSpan; };
            if (piece.straight() && knot > piece.from && knot < piece.to && std::ranges::none_of(fixed, near))
                fixed.push_back(knot);
        }
    }
    std::ranges::sort(fixed);
    const bool divided = piece.turn() > kTurnInOneSpan || piece.length() > kLongestSpan || isBanked(draft, piece);
    const double longest = !piece.straight() && divided
                               ? std::clamp(kTurnPerSpan * std::abs(piece.radius), kShortestSpan, kLongestSpan)
                               : kLongestSpan;
    std::vector<double> knots;
    for (std::size_t i = 0; i + 1 < fixed.size(); ++i) {
        const int spans = static_cast<int>(std::ceil((fixed[i + 1] - fixed[i]) / longest));
        for (int span = 0; span < spans; ++span) knots.push_back(mix(fixed[i], fixed[i + 1], 1.0 * span / spans));
    }
    return knots;
}

/// `knots` ends with the lap's length.
void countPlacesInPoints(Track& track, const std::vector<double>& knots) {
    const auto convert = [&](double& place) {
        const auto after = std::upper_bound(knots.begin() + 1, knots.end() - 1, place);
        place = roundedTo(100, static_cast<double>(after - knots.begin() - 1) + ramp(place, *(after - 1), *after));
    };
    const auto convertRanges = [&](auto& rules) {
        for (auto& rule : rules) {
            convert(rule.range.from);
            convert(rule.range.to);
        }
    };
    convertRanges(track.sections);
    convertRanges(track.items);
    convertRanges(track.scenery);
    for (PlaceName& name : track.names) convert(name.at);
}

}  // namespace

Track plotTrack(const CircuitDraft& draft) {
    Track track = draft.track;
    std::vector<double> knots;
    for (const LapPiece& piece : draft.lap.pieces) {
        for (const double knot : knotsOf(draft, piece)) {
            const Vec2 place = draft.lap.positionAt(knot) - draft.lap.positionAt(0);
            Waypoint point{.position = {roundedTo(10, place.x), roundedTo(10, place.y)},
                           .height = roundedTo(10, draft.relief.heightAt(knot)),
                           .straight = piece.straight()};
            if (isBanked(draft, piece) && knot > piece.from) point.bank = -sign(piece.radius) * draft.character.bank;
            track.points.push_back(point);
            knots.push_back(knot);
        }
    }
    knots.push_back(draft.lap.length());
    countPlacesInPoints(track, knots);
    return track;
}

}  // namespace hairpin::road
