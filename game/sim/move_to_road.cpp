#include "game/sim/race.hpp"

namespace hairpin::sim {
namespace {

/// How much nearer another stretch of road must be before a vehicle is put there instead.
constexpr double kStayPutMetres = 0.5;

/// The same share of the way between the same two waypoints.
double betweenSameWaypoints(double distance, const road::Road& from, const road::Road& to) {
    const std::vector<double>& marks = from.waypointDistances;
    if (marks.size() != to.waypointDistances.size()) return distance * to.length() / from.length();
    const auto after = std::upper_bound(marks.begin() + 1, marks.end() - 1, distance);
    const double span = *after - *(after - 1);
    const double share = span > 0 ? (distance - *(after - 1)) / span : 0;
    return to.distanceOfWaypoint(static_cast<double>(after - 1 - marks.begin()) + share);
}

/// Inserting a point renumbers the rest, so the place on the map is the better guide wherever the road still passes it.
double samePlace(double distance, const road::Road& from, const road::Road& to) {
    if (distance < 0 || distance > from.length())
        return distance < 0 ? distance : distance - from.length() + to.length();
    const road::Vec2 place = from.positionAt(distance);
    const road::Vec2 heading = from.position(from.indexAt(distance) + 1) - from.position(from.indexAt(distance));
    const double guess = betweenSameWaypoints(distance, from, to);
    double best = guess;
    double bestMiss = length(to.positionAt(guess) - place) - kStayPutMetres;
    if (from.waypointDistances.size() == to.waypointDistances.size()) bestMiss = std::min(bestMiss, kStayPutMetres);
    for (int index = 0; index < to.count(); ++index) {
        const road::Vec2 along = to.position(index + 1) - to.position(index);
        if (dot(along, heading) <= 0) continue;
        const double share = std::clamp(dot(place - to.position(index), along) / dot(along, along), 0.0, 1.0);
        const double miss = length(to.position(index) + along * share - place);
        if (miss >= bestMiss) continue;
        bestMiss = miss;
        best = (index + share) * to.segmentLength;
    }
    return best;
}

void moveBody(Body& body, const road::Road& from, const road::Road& to) {
    const double inLap = from.wrap(body.distance);
    const double lapsDone = std::round((body.distance - inLap) / from.length());
    body.distance = samePlace(inLap, from, to) + (to.closed ? lapsDone * to.length() : 0);
    if (!to.closed && lapsDone < 0) body.distance = inLap - from.length();
}

}  // namespace

void moveToRoad(Race& race, const road::Road& from, const road::Road& to) {
    if (!to.closed) race.laps = 1;
    race.fallen = {};
    for (TrafficVehicle& vehicle : race.traffic()) moveBody(vehicle, from, to);
    for (Car& car : race.cars()) {
        moveBody(car, from, to);
        if (car.finished) continue;
        car.lap = std::min(car.lap, race.laps - 1);
        const double intoLap = car.distance - car.lap * to.length();
        const auto next = std::upper_bound(to.checkpoints.begin(), to.checkpoints.end(), intoLap);
        car.nextCheckpoint = static_cast<int>(next - to.checkpoints.begin());
    }
}

}  // namespace hairpin::sim
