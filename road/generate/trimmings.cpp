#include <algorithm>

#include "road/generate/draft.hpp"
#include "road/generate/road_names.hpp"

namespace hairpin::road {
namespace {

struct Sights {
    std::string_view theme;
    std::array<std::string_view, 4> kinds;
};

constexpr std::array kSights{
    Sights{"alpine", {"church", "inn", "waterfall", "viaduct"}},
    Sights{"autumn", {"castle", "watermill", "great-oak", "chapel"}},
    Sights{"canyon", {"dinosaur", "radio-dish", "steam-train", "mission"}},
    Sights{"city", {"needle-tower", "arena", "pagoda", "crane"}},
    Sights{"coast", {"hotel", "sea-stack", "villa", "landmark"}},
    Sights{"parkland", {"big-screen", "control-tower", "marquee", "covered-stand"}},
    Sights{"snow", {"stave-church", "polar-station", "crystal-spire", "igloo"}},
};

Side outsideOf(const LapPiece& turn) {
    return turn.radius > 0 ? Side::Right : Side::Left;
}

/// Whether there is level ground beside it.
bool hasVerges(const CircuitDraft& draft, LapStretch stretch) {
    return std::ranges::none_of(draft.track.sections, [&](const Section& section) {
        const bool land = section.structure || section.left > Edge::Barrier || section.right > Edge::Barrier;
        return land && stretch.overlaps({section.range.from, section.range.to});
    });
}

/// A rail at the top, with flags along it and pads under it.
void fitOutBank(CircuitDraft& draft, const LapPiece& turn) {
    constexpr double kClearOfEnds = 50;
    const bool right = outsideOf(turn) == Side::Right;
    if (turn.length() > 3 * kClearOfEnds) {
        draft.addItems(ItemKind::BoostPad, {turn.from + kClearOfEnds, turn.to - kClearOfEnds}, 110, right ? 4 : -4);
    }
    if (!hasVerges(draft, turn)) return;
    Section& rail = draft.addSection(turn);
    (right ? rail.right : rail.left) = Edge::Barrier;
    draft.track.scenery.push_back({.range = {turn.from, turn.to},
                                   .side = outsideOf(turn),
                                   .kind = "flag",
                                   .every = 14,
                                   .offset = 2.5,
                                   .scale = 1.3,
                                   .solid = 0});
}

/// Each stands outside a turn, where it is in view all along the straight before.
void addSights(CircuitDraft& draft, const std::vector<LapPiece>& turns, Random& random) {
    const auto sights = std::ranges::find(kSights, draft.track.theme, &Sights::theme);
    if (sights == kSights.end()) return;
    const std::size_t first = random.below(static_cast<int>(sights->kinds.size()));
    for (std::size_t i = 0; i < sights->kinds.size(); ++i) {
        const LapPiece& turn = turns[i * turns.size() / sights->kinds.size()];
        const double at = turn.from + 10;
        if (!hasVerges(draft, {at - 5, at + 30})) continue;
        draft.track.scenery.push_back({.range = {at, at},
                                       .side = outsideOf(turn),
                                       .kind = std::string(sights->kinds[(first + i) % sights->kinds.size()]),
                                       .offset = 30,
                                       .scale = 1.2,
                                       .solid = 0});
    }
}

}  // namespace

void addTrimmings(CircuitDraft& draft, Random& random) {
    constexpr double kSpeedwayBank = 35;
    std::vector<LapPiece> turns;
    std::ranges::copy_if(draft.lap.pieces, std::back_inserter(turns),
                         [](const LapPiece& piece) { return piece.turn() > 50 * kDegree; });
    bool named = false;
    for (const LapPiece& turn : turns) {
        if (draft.character.bank > kSpeedwayBank) {
            fitOutBank(draft, turn);
        } else if (random.chance(0.35)) {
            draft.addItems(ItemKind::Token, turn, 16);
        }
        if (named || !turn.hairpin()) continue;
        named = true;
        draft.track.names.push_back({turn.from - 60, placeName("Hairpin", random)});
    }
    addSights(draft, turns, random);
    if (draft.character.walled)
        draft.track.scenery.push_back({.range = {turns.front().from, turns.back().to}, .run = RunStyle::Village});
    if (draft.character.grandstands) {
        draft.track.scenery.push_back({.range = {10, Lap::kStartStraight},
                                       .action = SceneryAction::Replace,
                                       .side = draft.lap.outsideIsRight(0) ? Side::Left : Side::Right,
                                       .kind = "grandstand",
                                       .every = 32,
                                       .offset = 12});
    }
    std::ranges::stable_sort(draft.track.names, {}, &PlaceName::at);
}

}  // namespace hairpin::road
