#include "game/world/land/given_land.hpp"

#include <algorithm>
#include <set>
#include "road/build/stretch.hpp"

namespace hairpin::world {
namespace {

using road::ramp;
using Survey = decltype(StationPlan::survey)::value_type;

/// Real heights in metres, between which the trees give out as they do between 75 and 145 m of a made-up hill.
constexpr float kTrueTreeLineFrom = 2050;
constexpr float kTrueAltitudeGain = 0.17F;
constexpr float kMadeUpTreeLineFrom = 75;
constexpr float kTownWithin = 30;

template <typename Visit>
void forEachStationOf(road::Stretch stretch, const Stations& stations, Visit visit) {
    for (auto station = static_cast<int>(std::lround(stretch.from / stations.spacing()));
         station * stations.spacing() <= stretch.to; ++station)
        visit(stations.wrap(station));
}

template <typename Visit>
void forEachSideOf(const road::Area& area, const Stations& stations, std::span<StationPlan> plans, Visit visit) {
    forEachStationOf(stretchOf(area.range, stations.road()), stations, [&](int station) {
        if (area.side != road::Side::Right) visit(station, plans[station].sides[0]);
        if (area.side != road::Side::Left) visit(station, plans[station].sides[1]);
    });
}

Survey between(const road::LandSurvey& from, const road::LandSurvey& to, double share) {
    const auto at = [&](double road::LandSurvey::*height) {
        return static_cast<float>(road::mix(from.*height, to.*height, share));
    };
    using Given = road::LandSurvey;
    return {{{at(&Given::left), at(&Given::leftMid), at(&Given::leftFar)},
             {at(&Given::right), at(&Given::rightMid), at(&Given::rightFar)}}};
}

void takeSurvey(StationPlan& plan, const Survey& survey, double height) {
    plan.survey = survey;
    const auto [lowest, highest] = std::minmax({0.0F, survey[0][1], survey[0][2], survey[1][1], survey[1][2]});
    plan.lie = {.tilt = (survey[1][0] - survey[0][0]) / static_cast<float>(2 * road::LandSurvey::kReaches[0]),
                .aboveFloor = -lowest,
                .belowTop = highest,
                .altitude = kMadeUpTreeLineFrom + kTrueAltitudeGain * (static_cast<float>(height) - kTrueTreeLineFrom),
                .altitudeGain = kTrueAltitudeGain};
}

void noteSurveys(const road::Track& track, const Stations& stations, std::span<StationPlan> plans) {
    const road::Road& road = stations.road();
    std::vector<std::pair<double, const road::LandSurvey*>> surveys;
    surveys.reserve(track.land.size());
    for (const road::LandSurvey& survey : track.land) surveys.emplace_back(road.distanceOfWaypoint(survey.at), &survey);
    if (surveys.empty()) return;
    std::ranges::sort(surveys);
    const auto [first, last] = std::pair(surveys.front(), surveys.back());
    surveys.insert(surveys.begin(),
                   road.closed ? std::pair(last.first - road.length(), last.second) : std::pair(-1.0, first.second));
    surveys.emplace_back(road.closed ? first.first + road.length() : road.length() + 1,
                         (road.closed ? first : last).second);
    for (int station = 0; station < stations.count(); ++station) {
        const double distance = stations.distance(station);
        auto to = std::partition_point(surveys.begin() + 1, surveys.end() - 1,
                                       [=](const auto& each) { return each.first <= distance; });
        auto from = to - 1;
        // On a tour, a survey says nothing of another stage.
        const auto counts = [&](auto survey) {
            return stations.region(stations.nearest(road.distanceOfWaypoint(survey->second->at))) ==
                   stations.region(station);
        };
        if (!counts(from)) from = to;
        if (!counts(to)) to = from;
        if (!counts(from)) continue;
        const double share = to->first > from->first ? ramp(distance, from->first, to->first) : 0;
        takeSurvey(plans[station], between(*from->second, *to->second, share), stations.height(station));
    }
}

}  // namespace

void noteGivenLand(const road::Track& track, const Stations& stations, std::span<StationPlan> plans) {
    const road::Road& road = stations.road();
    noteSurveys(track, stations, plans);
    std::set<int> mappedRegions;
    for (const road::Area& area : track.areas) {
        forEachSideOf(area, stations, plans, [&](int station, SidePlan& side) {
            mappedRegions.insert(stations.region(station));
            if (area.kind == road::AreaKind::Water) return;
            float& begins = area.kind == road::AreaKind::Wood ? side.wood : side.field;
            begins = std::min(begins, static_cast<float>(area.offset));
        });
    }
    std::vector<float> town(plans.size());
    for (const road::Building& building : track.buildings) {
        const double middle = road.distanceOfWaypoint(building.at);
        const auto out = static_cast<float>(std::abs(building.offset) - road.widthAt(middle) / 2);
        forEachStationOf({middle - building.length / 2, middle + building.length / 2}, stations, [&](int station) {
            mappedRegions.insert(stations.region(station));
            float& nearest = plans[station].sides[sideIndex(building.offset)].building;
            nearest = std::min(nearest, out);
            town[station] = std::max(town[station], out < kTownWithin ? 1.0F : 0.0F);
        });
    }
    stations.smooth(town, 9);
    for (int station = 0; station < stations.count(); ++station) {
        plans[station].mapped = stations.region(station) >= 0 && mappedRegions.contains(stations.region(station));
        plans[station].town = ramp(town[station], 0.2F, 0.45F);
    }
}

void floodGivenWater(const road::Track& track, const Stations& stations, std::span<StationPlan> plans) {
    constexpr float kJustBelow = -1.4F;
    for (const road::Area& area : track.areas) {
        if (area.kind != road::AreaKind::Water) continue;
        forEachSideOf(area, stations, plans, [&](int station, SidePlan& side) {
            side.shore = std::min(side.shore, std::max(static_cast<float>(area.offset), side.room + 0.7F));
            side.waterLevel = area.level
                                  ? std::min(static_cast<float>(*area.level - stations.height(station)), kJustBelow)
                                  : kJustBelow;
        });
    }
}

}  // namespace hairpin::world
