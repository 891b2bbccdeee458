#include "game/world/dressing.hpp"

#include <cassert>
#include <string>
#include <utility>

#include "game/themes/footprint.hpp"
#include "game/world/footing.hpp"
#include "game/world/noise.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::world {
namespace {

using road::PropRole;

/// Pictures that span the road are drawn for legs this far from its middle, and stand this far outside its edges.
constexpr double kDrawnHalfSpan = 8;
constexpr double kLegGap = 2;
constexpr double kLeastCabledRadius = 300;
constexpr double kPylonSpacing = 70;
constexpr double kBeyondTheEnds = 500;
constexpr double kLargestLoose = 8.5;

constexpr double kLandmarkSpacing = 1700;
constexpr double kLongestClearView = 140;
/// Metres from the road: as far as an author's clearing reaches, and a place that only such a clearing covers.
constexpr double kAnyWayOut = 1e9;
constexpr double kPastShowpieces = 1e3;
constexpr double kDeepestFurniture = 3;
constexpr double kLowPlantHeight = 2.5;
constexpr double kDividerClearView = 45;

/// Metres from the road's edge to the foot of large art that has stepped back.
constexpr double kFootprintGap = 1.5;

/// Without the name of the theme that lends it.
std::string_view bareKind(std::string_view kind) {
    return kind.substr(kind.find('/') + 1);
}

/// A patch beside the road that rows of scenery keep out of.
struct Reserve {
    double from;
    double to;
    int side;
    double outTo;  ///< metres from the road's edge
};

class Dresser {
public:
    Dresser(const road::Track& track, const road::Road& road, const Land& land, const ThemeSchedule& themes)
        : track_(track), road_(road), land_(land), themes_(themes) {}

    std::vector<Placement> dress(std::vector<Placement> buildings) {
        placements_ = std::move(buildings);
        reserveAuthorsRanges();
        for (const road::Prop& prop : road_.props) {
            if (lostBehindWall(prop)) continue;
            const std::size_t before = placements_.size();
            dressProp(prop);
            if (placements_.size() > before && prop.radius > 0) placements_.back().loose = false;
            const bool natural =
                prop.role == PropRole::RunProp || (prop.role == PropRole::Authored && prop.offset != 0);
            if (placements_.size() == before || natural) continue;
            placements_.back().marksRoad = true;
            if (placements_.back().rise < -1.5F)
                placements_.back().stilts = -std::exchange(placements_.back().rise, 0.0F);
        }
        addGrandstands();
        addLandmarks();
        addPylons();
        for (const road::Run& run : road_.runs) {
            if (const road::Fork* fork = road_.forkAt(run.from); fork != nullptr && fork->onBranch(run.from)) {
                addBranchRows(run, *fork);
            } else {
                for (const road::Run& part : partsByTheme(run)) {
                    addRows(part);
                    addHillsideGrowth(part);
                    addScree(part);
                    addGivenAreas(part);
                }
            }
        }
        if (!road_.closed) {
            addRows({-kBeyondTheEnds / 5, 0, road_.runs.front().style, road_.runs.front().pick});
            addRows({road_.length(), road_.length() + kBeyondTheEnds, road_.runs.back().style, road_.runs.back().pick});
        }
        std::stable_sort(placements_.begin(), placements_.end(),
                         [](const Placement& a, const Placement& b) { return a.distance < b.distance; });
        dropNeedlessLeads();
        return std::move(placements_);
    }

private:
    /// Seeded by the place, so that one object's variant doesn't depend on how many came before.
    const themes::Artwork& variant(std::string_view kind, double distance, double offset) const {
        road::Hasher hasher;
        hasher.add(std::floor(distance), offset < 0 && road_.forkAt(distance) == nullptr);
        const themes::Theme* theme = &themes_.at(distance);
        // What is placed up to the border between two themes may land just over it.
        for (auto other = themes_.all().begin(); !theme->kinds.contains(kind) && other != themes_.all().end(); ++other)
            theme = other->get();
        return variant(kind, *theme, hasher.value());
    }

    static const themes::Artwork& variant(std::string_view kind, const themes::Theme& theme, std::uint64_t pick = 0) {
        const auto found = theme.kinds.find(kind);

        assert(found != theme.kinds.end());
        return found->second[pick % found->second.size()];
    }

    void place(const themes::Artwork& artwork, double distance, double offset, double width, double height) {
        const double beyondEdge = std::abs(offset) - road_.widthAt(distance) / 2;
        const double lead = artwork.depth * height + std::clamp(beyondEdge, 0.0, kMostPaintLead);
        placements_.push_back(
            {&artwork, road_.wrap(distance), static_cast<float>(offset), static_cast<float>(width),
             static_cast<float>(height), static_cast<float>(lead),
             static_cast<float>(offset == 0 ? 0 : footing_.under(artwork, distance, offset, width, height).min)});
        Placement& piece = placements_.back();
        const road::Segment& segment = road_.segmentAt(distance);
        const bool behindWall = segment.walled(offset) && beyondEdge >= segment.room(offset);
        piece.loose = !behindWall && std::abs(piece.rise) < 1.5F &&
                      std::max<double>(artwork.top, artwork.right - artwork.left) * height < kLargestLoose &&
                      artwork.depth * height < kLargestLoose;
    }

    /// Whether the land under the last placement is level enough for it. If not, it is taken away.
    bool keepIfLevel() {
        const Placement& piece = placements_.back();
        const road::Range ground =
            footing_.under(*piece.artwork, piece.distance, piece.offset, piece.width, piece.height);
        const bool level = ground.max - ground.min < 0.35 + 0.33 * piece.artwork->top * piece.height;
        if (!level) placements_.pop_back();
        return level;
    }

    void stand(std::string_view kind, double distance, double offset, double scale = 1) {
        const themes::Artwork& artwork = variant(kind, distance, offset);
        place(artwork, distance, offset, artwork.mirrors && offset < 0 ? -scale : scale, scale);
    }

    void span(const themes::Artwork& artwork, double distance, double scale = 1) {
        const double stretch = (road_.widthAt(distance) / 2 + kLegGap) / kDrawnHalfSpan;
        place(artwork, distance, 0, stretch, scale * std::clamp(stretch, 0.9, 1.6));
    }

    void span(std::string_view kind, double distance) { span(variant(kind, distance, 0), distance); }

    std::string_view propKindOf(const road::Prop& prop) const {
        const road::Run& run = road_.runs[prop.index];
        const std::vector<std::string>& kinds = recipeFor(run, themes_.at(prop.distance)).props;

        return kinds[road::Random(run.pick).next() % kinds.size()];
    }

    /// No car can reach it, and there is no ground for it, as on a rock face.
    bool lostBehindWall(const road::Prop& prop) const {
        const road::Segment& segment = road_.segmentAt(prop.distance);
        const int side = prop.offset < 0 ? -1 : 1;
        const double beyondEdge = std::abs(prop.offset) - segment.width / 2;
        return (prop.role == PropRole::Billboard || prop.role == PropRole::RunProp) && segment.walled(side) &&
               beyondEdge > segment.room(side) + 2 && !footing_.suits(prop.distance, side, beyondEdge, false);
    }

    void dressProp(const road::Prop& prop) {
        const double at = prop.distance;
        switch (prop.role) {
            case PropRole::RunProp: return stand(propKindOf(prop), at, prop.offset, sizeOfRunProp(prop));
            case PropRole::Arch: return span(variant(propKindOf(prop), themes_.at(at), prop.index), at);
            case PropRole::Billboard: return stand("billboard", at, prop.offset);
            case PropRole::Chevron:
                return place(variant("chevron", themes_.at(at)), at, prop.offset, road::sign(prop.offset), 1);
            case PropRole::Board: return stand("board-" + std::to_string(prop.index), at, prop.offset);
            case PropRole::Start:
                span("start", at);
                placements_.back().atFinish = &variant("finish", at, 0);
                return;
            case PropRole::Checkpoint: return span("checkpoint", at);
            case PropRole::Finish: return span("finish", at);
            case PropRole::Authored: return dressAuthored(prop, track_.scenery[prop.index]);
            case PropRole::Divider: return stand("divider", at, prop.offset);
            case PropRole::Foot: return;
        }
    }

    double sizeOfRunProp(const road::Prop& prop) const {
        const road::RunStyle style = road_.runs[prop.index].style;
        if (style != road::RunStyle::Grove && style != road::RunStyle::Rocks) return 1;
        return road::Random(static_cast<std::uint64_t>(prop.distance)).between(0.85, 1.2);
    }

    /// A boat beside a bridge that turns out to span dry land.
    bool stranded(const road::Prop& prop, const std::string& kind) const {
        const auto floatsIt = [&](const themes::RunRecipe& recipe) {
            return std::ranges::any_of(recipe.rows, [&](const themes::Row& row) {
                return row.floats && std::ranges::count(row.kinds, bareKind(kind), bareKind) > 0;
            });
        };
        const double beyondEdge = std::abs(prop.offset) - road_.widthAt(prop.distance) / 2;
        return road_.segmentAt(prop.distance).structure == road::Structure::Bridge && beyondEdge > road::kRunOff &&
               land_.flankAt(prop.distance, prop.offset).shore() > beyondEdge &&
               std::ranges::any_of(themes_.at(prop.distance).runs, floatsIt);
    }

    /// How much farther out large art must stand to be clear of the road. Its solid part stays, within its footprint.
    /// An author who gives another offset than the default means it.
    static double stepBack(const themes::Artwork& artwork, const road::Prop& prop, const road::SceneryRule& rule) {
        if (rule.offset != road::SceneryRule().offset) return 0;
        const double footprint = themes::footprintOf(artwork, rule.scale, !artwork.mirrors && prop.offset < 0);
        return footprint > rule.offset ? footprint + kFootprintGap - rule.offset : 0;
    }

    void dressAuthored(const road::Prop& prop, const road::SceneryRule& rule) {
        const themes::Artwork& artwork = variant(rule.kind, prop.distance, prop.offset);
        if (rule.side == road::Side::Over) return span(artwork, prop.distance, rule.scale);
        if (stranded(prop, rule.kind)) return;
        stand(rule.kind, prop.distance, prop.offset + road::sign(prop.offset) * stepBack(artwork, prop, rule),
              rule.scale);
        if (rule.range.from == rule.range.to) reserveViewOf(placements_.back());
    }

    void reserveAuthorsRanges() {
        for (const road::SceneryRule& rule : track_.scenery) {
            const bool onlySetsRun = rule.action == road::SceneryAction::Replace && rule.run && rule.kind.empty();
            if (rule.action == road::SceneryAction::Add || onlySetsRun) continue;
            const double from = road_.distanceOfWaypoint(rule.range.from);
            const double to = road_.distanceOfWaypoint(rule.range.to);
            const double end = to < from ? to + road_.length() : to;
            if (rule.side != road::Side::Right) clearings_.push_back({from, end, -1, kAnyWayOut});
            if (rule.side != road::Side::Left) clearings_.push_back({from, end, 1, kAnyWayOut});
        }
        reserves_ = clearings_;
    }

    /// Leaves room around a showpiece and in front of it.
    void reserveViewOf(const Placement& piece) {
        const double halfSize = (piece.artwork->right - piece.artwork->left) / 2 * piece.height;
        const double beyondEdge = std::abs(piece.offset) - road_.widthAt(piece.distance) / 2;
        reserves_.push_back({piece.distance - std::min(3.0 * piece.artwork->top * piece.height, kLongestClearView),
                             piece.distance + piece.artwork->depth * piece.height + 6, piece.offset < 0 ? -1 : 1,
                             beyondEdge + halfSize + 4});
    }

    bool reserved(std::span<const Reserve> reserves, double distance, int side, double beyondEdge) const {
        return std::any_of(reserves.begin(), reserves.end(), [&](const Reserve& patch) {
            const double into = road_.wrap(distance - patch.from);
            return patch.side == side && beyondEdge < patch.outTo && into >= 0 && into <= patch.to - patch.from;
        });
    }

    /// Whether the author has replaced or cleared any of the verge that a showpiece takes up.
    bool cleared(const Placement& piece, double margin) const {
        const double depth = piece.artwork->depth * piece.height;
        return std::ranges::any_of(clearings_, [&](const Reserve& patch) {
            const double apart = std::abs(road_.gap((patch.from + patch.to) / 2, piece.distance + depth / 2));
            return (patch.side < 0) == (piece.offset < 0) && apart <= (patch.to - patch.from + depth) / 2 + margin;
        });
    }

    /// Stands a large picture just outside the run-off, if there is land for it.
    bool tryShowpiece(std::string_view kind, double distance, int side, double extraGap) {
        const themes::Artwork& artwork = variant(kind, distance, side);
        const double beyondEdge = road::kRunOff + extraGap + std::max(-artwork.left, 0.0F);
        const bool fits = land_.stationAt(distance).plan.sides[sideIndex(side)].building > beyondEdge + artwork.right &&
                          footing_.suits(distance, side, beyondEdge, false) &&
                          footing_.suits(distance + artwork.depth, side, beyondEdge, false);
        if (!fits) return false;
        stand(kind, distance, side * (road_.widthAt(distance) / 2 + beyondEdge));
        return keepIfLevel();
    }

    void keepShowpieceIf(bool wanted) {
        if (wanted) return reserveViewOf(placements_.back());
        placements_.pop_back();
    }

    void addGrandstands() {
        const double pitch = std::max(variant("grandstand", themes_.at(0)).depth + 3.0, 15.0);
        for (const double line : {0.0, road_.length()}) {
            for (const int side : {-1, 1}) {
                for (double along = 8 - 2 * pitch; along < pitch + 9; along += pitch) {
                    if (!tryShowpiece("grandstand", line + along, side, 0)) continue;
                    const double back = line + along + placements_.back().artwork->depth;
                    keepShowpieceIf(!reserved(clearings_, back, side, 0));
                }
            }
            if (road_.closed) break;
        }
    }

    /// On the outside of a bend if possible, where it stays in view for longest.
    void addLandmarks() {
        constexpr double kApproach = 200;
        constexpr double kMostTurn = 0.35;      ///< radians over the approach, for it to be in view all the way
        constexpr double kAnywhereAfter = 0.7;  ///< of the spacing: by then any place will do
        const auto placedByAuthor = [](const road::SceneryRule& rule) { return bareKind(rule.kind) == "landmark"; };
        if (!road_.forks.empty() || leavesOutBuildings(0) ||
            std::any_of(track_.scenery.begin(), track_.scenery.end(), placedByAuthor))
            return;
        const int count = std::max(1, static_cast<int>(road_.length() / kLandmarkSpacing));
        const double spacing = road_.length() / count;
        for (int i = 0; i < count; ++i) {
            for (double along = 0.2 * spacing; along < 0.9 * spacing; along += 25) {
                const double distance = i * spacing + along;
                const double turn = land_.headingAt(distance) - land_.headingAt(distance - kApproach);
                const bool seenFromAfar = std::abs(turn) < kMostTurn || along > kAnywhereAfter * spacing;
                if (!seenFromAfar || !tryShowpiece("landmark", distance, turn > 0 ? -1 : 1, 3)) continue;
                // It does not move along to the end of the clearing: the author wants it gone.
                const themes::Artwork& artwork = *placements_.back().artwork;
                keepShowpieceIf(!cleared(placements_.back(), (artwork.right - artwork.left) / 2));
                break;
            }
        }
    }

    void addPylons() {
        double sinceLast = kPylonSpacing;
        for (int i = 0; i < road_.count(); ++i) {
            sinceLast += road_.segmentLength;
            const bool onWater = land_.flankAt(i * road_.segmentLength, 1).endsInWater();
            if (road_.segments[i].structure != road::Structure::Bridge || !onWater || sinceLast < kPylonSpacing)
                continue;
            const double at = i * road_.segmentLength;
            const themes::Artwork& pylon = variant("pylon", themes_.at(at));
            // Its cables are straight, and would hang over the road in a bend.
            const auto bends = [&](double share) {
                return std::abs(road_.curvatureAt(at + share * pylon.depth)) > 1 / kLeastCabledRadius;
            };
            if (std::ranges::any_of(std::array{0.0, 0.25, 0.5, 0.75, 1.0}, bends)) continue;
            span(pylon, at);
            sinceLast = 0;
        }
    }

    std::vector<road::Run> partsByTheme(const road::Run& run) const {
        std::vector parts{run};
        for (int metre = 1; run.from + metre < run.to; ++metre) {
            if (&themes_.at(run.from + metre) == &themes_.at(parts.back().from)) continue;
            parts.back().to = run.from + metre;
            parts.push_back({run.from + metre, run.to, run.style, run.pick + metre});
        }
        return parts;
    }

    std::vector<Reserve> reservesNear(const road::Run& run) const {
        std::vector<Reserve> nearby;
        std::copy_if(reserves_.begin(), reserves_.end(), std::back_inserter(nearby), [&](const Reserve& patch) {
            const double reach = (patch.to - patch.from + run.to - run.from) / 2;
            return std::abs(road_.gap((patch.from + patch.to) / 2, (run.from + run.to) / 2)) <= reach;
        });
        return nearby;
    }

    void addRows(const road::Run& run) {
        const std::vector<Reserve> nearby = reservesNear(run);
        road::Random seeds(run.pick + static_cast<std::uint64_t>(run.from < 0 || run.to > road_.length()));
        for (const themes::Row& row : recipeFor(run, themes_.at(run.from)).rows) {
            for (const int side : {-1, 1}) {
                const themes::RowSide here = side == land_.stationAt((run.from + run.to) / 2).plan.viewSide
                                                 ? themes::RowSide::View
                                                 : themes::RowSide::Land;
                road::Random random(seeds.next());
                if (row.side == themes::RowSide::Both || row.side == here) addRow(run, row, side, nearby, random);
            }
        }
    }

    /// Both branches get the same scenery, mirrored, so that nothing changes when the car picks one.
    void addBranchRows(const road::Run& run, const road::Fork& fork) {
        const std::size_t first = placements_.size();
        road::Random seeds(run.pick);
        for (const themes::Row& row : recipeFor(run, themes_.at(run.from)).rows) {
            for (const int side : {fork.side, -fork.side}) {
                road::Random random(seeds.next());
                addRow(run, row, side, {}, random);
            }
        }
        // Between the branches, each keeps to its own half, and leaves the divider's sign clear.
        const auto crowds = [&](const Placement& piece) {
            const double half = std::abs(fork.otherBranchAt(piece.distance)) / 2;
            return piece.offset * static_cast<float>(fork.side) < 0 &&
                   (std::abs(piece.offset) > half || piece.distance < fork.nose + kDividerClearView);
        };
        placements_.erase(
            std::remove_if(placements_.begin() + static_cast<std::ptrdiff_t>(first), placements_.end(), crowds),
            placements_.end());
        for (std::size_t i = first, end = placements_.size(); i < end; ++i) {
            Placement twin = placements_[i];
            twin.offset = static_cast<float>(fork.otherBranchAt(twin.distance)) - twin.offset;
            if (twin.artwork->mirrors) twin.width = -twin.width;
            placements_.push_back(twin);
        }
    }

    void addRow(const road::Run& run, const themes::Row& row, int side, std::span<const Reserve> reserves,
                road::Random& random) {
        const auto within = [&](road::Range range) { return random.between(range.min, range.max); };
        for (double distance = run.from + random.unit() * row.every.min; distance < run.to;
             distance += within(row.every)) {
            const double beyondEdge = within(row.offset);
            const double scale = within(row.scale);
            const std::string& kind = row.kinds[random.below(static_cast<int>(row.kinds.size()))];
            const bool low = variant(kind, distance, side).top * scale < kLowPlantHeight;
            if (!footing_.suits(distance, side, beyondEdge, row.floats)) continue;
            const themes::Artwork& artwork = variant(kind, distance, side);
            const bool isBuilding = artwork.depth > kDeepestFurniture && artwork.top > kLowPlantHeight;
            if (isBuilding && !row.floats && leavesOutBuildings(distance)) continue;
            // Low plants may stay in front of a showpiece, though not where the author has cleared the ground.
            if (reserved(reserves, distance, side, low && beyondEdge < road::kRunOff ? kPastShowpieces : beyondEdge))
                continue;
            if (noise(static_cast<int>(distance), side) < footing_.thinning(distance, side, beyondEdge, low)) continue;
            stand(kind, distance, side * (road_.widthAt(distance) / 2 + beyondEdge), scale);
            keepIfLevel();
        }
    }

    /// The trees of the theme's groves, scattered over any slopes, give a hill its size.
    void addHillsideGrowth(const road::Run& run) {
        const themes::Theme& theme = themes_.at(run.from);
        const themes::Row row{.kinds = theme.runs[static_cast<std::size_t>(road::RunStyle::Grove)].props,
                              .every = {2, 5},
                              .offset = {22, 340},
                              .scale = {0.8, 1.35}};
        if (theme.land.built || road_.forkAt(run.from) != nullptr ||
            land_.stationAt((run.from + run.to) / 2).plan.town > 0.5F)
            return;
        road::Random random(~run.pick);
        const std::size_t first = placements_.size();
        for (const int side : {-1, 1}) addRow(run, row, side, reservesNear(run), random);
        const auto onThePlain = [](const Placement& piece) { return std::abs(piece.rise) < 4; };
        placements_.erase(
            std::remove_if(placements_.begin() + static_cast<std::ptrdiff_t>(first), placements_.end(), onThePlain),
            placements_.end());
    }

    bool leavesOutBuildings(double distance) const {
        return land_.stationAt(distance).plan.mapped && !themes_.at(distance).land.circuit;
    }

    /// Trees in the track's own woods, and on its own water whatever the theme floats.
    void addGivenAreas(const road::Run& run) {
        constexpr double kPatch = 32;
        constexpr double kWoodDepth = 60;
        constexpr road::Range kMoorings{4, 9};
        if (!land_.stationAt(run.from).plan.mapped) return;
        const themes::Theme& theme = themes_.at(run.from);
        const auto watery = std::ranges::find_if(theme.runs, &themes::RunRecipe::water);
        road::Random random(run.pick ^ 0xa4ea5);
        for (const int side : {-1, 1}) {
            for (int patch = 0; run.from + patch * kPatch < run.to; ++patch) {
                const road::Run part{run.from + patch * kPatch, std::min(run.from + (patch + 1) * kPatch, run.to)};
                const double wood = std::max<double>(land_.stationAt(part.from).plan.sides[sideIndex(side)].wood,
                                                     road_.segmentAt(part.from).room(side) + 2);
                if (wood >= SidePlan::kDry) continue;
                addRow(part,
                       {.kinds = theme.runs[static_cast<std::size_t>(road::RunStyle::Grove)].props,
                        .every = {2, 5},
                        .offset = {wood, wood + kWoodDepth},
                        .scale = {0.9, 1.5}},
                       side, {}, random);
            }
            if (watery == theme.runs.end() || recipeFor(run, theme).water) continue;
            for (const themes::Row& row : watery->rows) {
                if (!row.floats) continue;
                addRow(run, row, side, {}, random);
                if (run.style == road::RunStyle::Village)
                    addRow(run, {.kinds = row.kinds, .every = kMoorings, .offset = {12, 110}, .floats = true}, side, {},
                           random);
            }
        }
    }

    /// Stones take the place of the trees that give out.
    void addScree(const road::Run& run) {
        const themes::Theme& theme = themes_.at(run.from);
        if (theme.land.built || road_.forkAt(run.from) != nullptr) return;
        if (std::max({footing_.stoniness(run.from), footing_.stoniness((run.from + run.to) / 2),
                      footing_.stoniness(run.to)}) == 0)
            return;
        const std::vector<std::string>& kinds = theme.runs[static_cast<std::size_t>(road::RunStyle::Rocks)].props;
        const std::vector<Reserve> nearby = reservesNear(run);
        road::Random random(run.pick ^ 0x5c4ee);
        for (double distance = run.from; distance < run.to; distance += random.between(0.4, 1.6)) {
            const int side = random.below(2) == 0 ? -1 : 1;
            const double beyondEdge = road::kRunOff + 2 + 60 * random.unit() * random.unit();
            if (random.unit() >= footing_.stoniness(distance) || !footing_.suits(distance, side, beyondEdge, false) ||
                reserved(nearby, distance, side, beyondEdge))
                continue;
            stand(kinds[random.below(static_cast<int>(kinds.size()))], distance,
                  side * (road_.widthAt(distance) / 2 + beyondEdge), 0.4 + 1.8 * random.unit() * random.unit());
        }
    }

    /// A flat picture needs a lead only to stay behind a building that is nearer the road.
    void dropNeedlessLeads() {
        constexpr std::size_t kNeighbours = 48;
        for (std::size_t i = 0; i < placements_.size(); ++i) {
            Placement& piece = placements_[i];
            const auto standsBefore = [&](const Placement& other) {
                return other.artwork->depth > 0 && other.offset * piece.offset > 0 &&
                       std::abs(other.offset) < std::abs(piece.offset) &&
                       piece.distance < other.distance + other.paintLead;
            };
            const auto from = placements_.begin() + static_cast<std::ptrdiff_t>(i - std::min(i, kNeighbours));
            if (piece.artwork->depth == 0 &&
                std::none_of(from, placements_.begin() + static_cast<std::ptrdiff_t>(i), standsBefore))
                piece.paintLead = 0;
        }
    }

    const road::Track& track_;
    const road::Road& road_;
    const Land& land_;
    const ThemeSchedule& themes_;
    Footing footing_{road_, land_};
    std::vector<Placement> placements_;
    std::vector<Reserve> clearings_;  ///< what the author replaces or clears
    std::vector<Reserve> reserves_;   ///< those, and the room around showpieces
};

}  // namespace

std::vector<Placement> dressRoad(const road::Track& track, const road::Road& road, const Land& land,
                                 const ThemeSchedule& themes, std::vector<Placement> buildings) {
    return Dresser(track, road, land, themes).dress(std::move(buildings));
}

}  // namespace hairpin::world
