#include "game/editor/model/actions.hpp"

#include <algorithm>
#include "game/editor/model/grip.hpp"
#include "game/editor/model/outline.hpp"
#include "game/editor/model/rounding.hpp"
#include "game/editor/model/selected_runs.hpp"
#include "road/build/stretch.hpp"
#include "road/track/limits.hpp"

namespace hairpin::editor::model {
namespace {

constexpr double kOverpassHeight = 8;
constexpr double kOverpassFalloff = 140;
/// Metres each way from a crossing that both roads keep level.
constexpr double kDeckReach = 20;

constexpr double kSurveyStep = 120;
/// Metres of one step up, at each of the survey's reaches.
constexpr std::array kLandStep{8.0, 25.0, 40.0};
constexpr std::array kLeftRises{&road::LandSurvey::left, &road::LandSurvey::leftMid, &road::LandSurvey::leftFar};
constexpr std::array kRightRises{&road::LandSurvey::right, &road::LandSurvey::rightMid, &road::LandSurvey::rightFar};

/// The anchors on either side of a crossing, and those between them.
Selection anchorsAround(const road::Track& track, const Outline& outline, double distance) {
    const double stride = strideOf(track);
    const auto placeAt = [&](double by) { return outline.atDistance(distance + by).place / stride; };
    const double to = std::ceil(placeAt(kDeckReach)) * stride;
    return pointsAlong(track,
                       {std::floor(placeAt(-kDeckReach)) * stride, track.closed && to >= lastPlace(track) ? 0 : to});
}

road::LandSurvey surveyAt(const Outline& outline, double distance, const LandSampler& sampler) {
    road::LandSurvey survey{.at = rounded(outline.atDistance(distance).place, kPlaceSteps), .source = kUnwritten};
    for (std::size_t i = 0; i < kLandStep.size(); ++i) {
        survey.*kLeftRises[i] = std::round(sampler(distance, -road::LandSurvey::kReaches[i])) + 0.0;
        survey.*kRightRises[i] = std::round(sampler(distance, road::LandSurvey::kReaches[i])) + 0.0;
    }
    return survey;
}

}  // namespace

bool makeOverpass(Document& document, const road::Fault& crossing) {
    const road::Track& track = document.track();
    const std::optional<Outline> outline = Outline::of(track);
    if (!document.valid() || !outline || track.points.empty()) return false;
    const road::Road& road = document.level()->road;
    Grip grip(document, anchorsAround(track, *outline, crossing.distance), kOverpassFalloff);
    grip.spare(anchorsAround(track, *outline, crossing.otherDistance));
    return grip.raiseBy(document,
                        road.heightAt(crossing.otherDistance) + kOverpassHeight - road.heightAt(crossing.distance),
                        "Make an overpass");
}

bool raiseLand(Document& document, road::WaypointRange range, road::Side side, double steps,
               const LandSampler& automatic) {
    const std::optional<Outline> outline = Outline::of(document.track());
    if (!document.valid() || !outline) return false;
    const road::Road& road = document.level()->road;
    const road::Stretch stretch = road::stretchOf(range, road);
    return document.edit(steps > 0 ? "Raise the land" : "Lower the land", [&](Draft& draft) {
        std::vector<road::LandSurvey>& land = draft.track.land;
        const double step = std::max(kSurveyStep, road.length() / (road::kMaxPlacements - 1));
        for (int i = 0; document.track().land.empty() && i * step < road.length(); ++i)
            land.push_back(surveyAt(*outline, i * step, automatic));
        const double middle = (stretch.from + stretch.to) / 2;
        const double reach = (stretch.to - stretch.from) / 2;
        for (road::LandSurvey& survey : land) {
            const double away = std::abs(road.gap(middle, road.distanceOfWaypoint(survey.at)));
            const double weight = road::smoothstep(road::ramp(away, reach + 1.5 * step, reach));
            for (std::size_t i = 0; i < kLandStep.size(); ++i) {
                const double rise = std::round(steps * weight * kLandStep[i]);
                if (side != road::Side::Right) survey.*kLeftRises[i] += rise;
                if (side != road::Side::Left) survey.*kRightRises[i] += rise;
            }
        }
    });
}

}  // namespace hairpin::editor::model
