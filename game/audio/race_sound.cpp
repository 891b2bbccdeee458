#include "game/audio/race_sound.hpp"

#include "game/content/car_catalog.hpp"
#include "game/sim/gearbox.hpp"
#include "game/sim/movement.hpp"

namespace hairpin::audio {
namespace {

constexpr double kSpeedOfSound = 343;
constexpr double kEarshot = 90;
/// A vehicle this far away is half as loud as one that touches.
constexpr double kHalfLoudMetres = 7;

/// In the order of sim::TrafficKind.
constexpr std::array<content::EngineVoice, 4> kTrafficVoices{{
    {.cylinders = 4, .redline = 4600, .roughness = 0.2F, .rasp = 0.2F, .pipe = 2, .crackle = 0},
    {.cylinders = 4, .redline = 3600, .roughness = 0.5F, .rasp = 0.6F, .pipe = 2.4F, .crackle = 0},
    {.cylinders = 6, .redline = 2000, .roughness = 0.7F, .rasp = 0.9F, .pipe = 3.6F, .turbo = 0.6F, .crackle = 0},
    {.cylinders = 6, .redline = 2300, .roughness = 0.4F, .rasp = 0.6F, .pipe = 3.2F, .crackle = 0},
}};

/// How one vehicle reaches a listener.
struct Hearing {
    int id = -1;
    float gain = 0;
    float pan = 0;
    float doppler = 1;
    float passingSpeed = 0;
};

float single(double value) {
    return static_cast<float>(value);
}

float seatPan(std::size_t seat, std::size_t seats) {
    return seats > 1 ? road::mix(-0.5F, 0.5F, static_cast<float>(seat) / static_cast<float>(seats - 1)) : 0;
}

Hearing hearingOf(int id, const sim::Body& source, const sim::Body& listener, const road::Road& road) {
    const double ahead = road.gap(listener.distance, source.distance);
    if (std::abs(ahead) >= kEarshot) return {};
    const double across = source.offset - listener.offset;
    const double distance = std::sqrt(ahead * ahead + across * across + 1);
    const double receding = (source.speed - listener.speed) * ahead / distance;
    // Wider than life, and round the bend as it is on the screen.
    const double seen = 2 * (across + road.curvatureAt(listener.distance) * ahead * ahead / 2);
    return {id, single(kHalfLoudMetres / (kHalfLoudMetres + distance) * road::ramp(distance, kEarshot, kEarshot / 3)),
            single(0.95 * seen / std::sqrt(seen * seen + ahead * ahead + 4)),
            single(kSpeedOfSound / (kSpeedOfSound + receding)), single(std::abs(source.speed - listener.speed))};
}

/// The loudest vehicles that aren't listeners, loudest first.
std::array<Hearing, kMaxPassers> loudestAround(const sim::Race& race, const road::Road& road,
                                               std::span<const int> listeners) {
    std::array<Hearing, kMaxPassers> loudest;
    const auto consider = [&](int id, const sim::Body& body) {
        if (std::find(listeners.begin(), listeners.end(), id) != listeners.end()) return;
        Hearing best;
        for (const int listener : listeners) {
            const Hearing hearing = hearingOf(id, body, race.carSlots[listener], road);
            if (hearing.gain > best.gain) best = hearing;
        }
        for (Hearing& held : loudest) {
            if (best.gain > held.gain) std::swap(best, held);
        }
    };
    for (int car = 0; car < race.carCount; ++car) consider(car, race.carSlots[car]);
    for (int index = 0; index < race.trafficCount; ++index) consider(sim::kMaxCars + index, race.trafficSlots[index]);
    return loudest;
}

ChassisSound chassisOf(const sim::Car& car, const road::Road& road, bool raining) {
    const road::Segment& segment = road.segmentAt(car.distance);
    const double onRoad = car.airborne() ? 0 : 1 - car.offRoad;
    const double slip = sim::tyreSlip(car) * onRoad;
    const bool asphalt = segment.surface == road::Surface::Asphalt;
    const bool wet = raining && segment.structure != road::Structure::Tunnel;
    return {.speed = single(car.speed),
            .squeal = single(asphalt ? slip * road::ramp(car.speed, 0.0, 4.0) * (wet ? 0.6 : 1) : 0),
            .gravel = single(segment.surface == road::Surface::Dirt ? 0.6 * onRoad + 0.6 * slip : 0),
            .grass = single(car.offRoad),
            .spray = single(segment.surface == road::Surface::Ice ? 0.6 + 3 * slip : (wet ? onRoad + slip : 0)),
            .kerb = sim::onKerb(car, road) ? 1.0F : 0.0F,
            .scrape = car.scrapeSide != 0 ? 1.0F : 0.0F,
            .side = single(road::sign(car.offset)),
            .slipstream = single(car.slipstream),
            .boost = car.boostTicks > 0  ? 1.0F
                     : car.kickTicks > 0 ? 0.5F
                                         : 0.0F};
}

/// For an event of a listener's own car.
std::optional<Cue> cueOf(const sim::Event& event, const sim::Race& race, const road::Road& road) {
    // In the order of road::ItemKind.
    constexpr std::array kItemCues{Cue::Ramp, Cue::Boost, Cue::Oil, Cue::Splash, Cue::Clatter, Cue::Token};
    constexpr std::array kGradeCues{Cue::SlideGood, Cue::SlideGreat, Cue::SlidePerfect};
    const sim::Car& car = race.carSlots[event.car];
    switch (event.kind) {
        case sim::EventKind::Checkpoint: return Cue::Checkpoint;
        case sim::EventKind::Lap:
            if (car.finished) return std::nullopt;
            return car.lap > 1 && car.lapTime(car.lap - 1) <= car.bestLapTime() ? Cue::BestLap : Cue::Lap;
        case sim::EventKind::Finish: return car.position == 1 && race.carCount > 1 ? Cue::Win : Cue::Finish;
        case sim::EventKind::Bump: return Cue::Bump;
        case sim::EventKind::Crash: return car.tumbling ? Cue::Tumble : Cue::Crash;
        case sim::EventKind::Launch:
        case sim::EventKind::Kick: return Cue::Kick;
        case sim::EventKind::SlideGrade: return kGradeCues.at(event.index - 1);
        case sim::EventKind::Landing: return Cue::Landing;
        case sim::EventKind::Item: return kItemCues.at(static_cast<std::size_t>(road.items[event.index].kind));
        case sim::EventKind::Boost: return Cue::Boost;
        case sim::EventKind::BoostEarned: return Cue::BoostEarned;
        default: return std::nullopt;
    }
}

}  // namespace

RaceSound::RaceSound(Sound& sound, const modes::RaceConfig& config, road::Weather weather)
    : sound_(sound), raining_(weather == road::Weather::Rain) {
    for (std::size_t car = 0; car < std::min(config.grid.size(), voices_.size()); ++car) {
        voices_[car] = content::carById(config.grid[car].car).engine;
    }
}

void RaceSound::noteEvents(const sim::Race& race, const road::Road& road, std::span<const int> listeners) {
    for (const sim::Event& event : race.events()) {
        if (event.kind == sim::EventKind::Countdown) sound_.play(Cue::Count);
        if (event.kind == sim::EventKind::Go) sound_.play(Cue::Go);
        const auto seat = std::find(listeners.begin(), listeners.end(), event.car);
        const std::optional<Cue> cue = seat != listeners.end() ? cueOf(event, race, road) : std::nullopt;
        if (!cue) continue;
        const float pan = seatPan(seat - listeners.begin(), listeners.size());
        if (cue == Cue::Bump || cue == Cue::Crash) {
            const double least = cue == Cue::Bump ? 0.45 : 0.8;
            sound_.play(*cue, single(road::mix(least, 1.0, road::ramp(event.value, 0.0, 25.0))),
                        pan + single(0.6 * event.index));
        } else {
            sound_.play(*cue, 1, pan);
        }
    }
}

VehicleSound RaceSound::soundOf(int id, const sim::Race& race, const road::Road& road) const {
    if (id >= sim::kMaxCars) {
        const sim::TrafficVehicle& vehicle = race.trafficSlots[id - sim::kMaxCars];
        const float revs = single(road::mix(0.3, 0.9, road::ramp(std::abs(vehicle.speed), 0.0, 45.0)));
        return {.id = id,
                .engine = {kTrafficVoices[static_cast<std::size_t>(vehicle.kind)], revs, 0.6F},
                .chassis = {.speed = single(std::abs(vehicle.speed)), .spray = raining_ ? 1.0F : 0.0F}};
    }
    const sim::Car& car = race.carSlots[id];
    const sim::EngineState engine = sim::engineState(car, !race.started());
    const double load = car.boostTicks > 0 ? 1 : car.input.throttle();
    // Spinning wheels let the revs flare, most of all in the air.
    const double revs = std::max(engine.revs, (car.airborne() ? 1 : 0.75 * sim::tyreSlip(car)) * load) +
                        0.04 * std::abs(car.slide) * load;
    return {.id = id,
            .engine = {voices_[id], single(std::min(revs, 1.0)), single(load), engine.gear},
            .chassis = chassisOf(car, road, raining_)};
}

void RaceSound::placePassers(const sim::Race& race, const road::Road& road, std::span<const int> listeners) {
    const std::array<Hearing, kMaxPassers> loudest = loudestAround(race, road, listeners);
    auto& passers = soundscape_.passers;
    const auto withId = [](auto& all, int id) {
        return std::find_if(all.begin(), all.end(), [id](const auto& each) { return each.id == id; });
    };
    for (VehicleSound& passer : passers) {
        if (withId(loudest, passer.id) == loudest.end()) passer = {};
    }
    float power = 0;
    for (const Hearing& hearing : loudest) power += hearing.gain * hearing.gain;
    // A whole pack must not drown the listener's own engine.
    const float crowding = 1 / std::sqrt(std::max(1.0F, 2 * power));
    for (const Hearing& hearing : loudest) {
        if (hearing.id < 0) break;
        const bool known = withId(passers, hearing.id) != passers.end();
        VehicleSound& passer = *withId(passers, known ? hearing.id : -1);
        passer = soundOf(hearing.id, race, road);
        passer.gain = hearing.gain * crowding;
        passer.pan = hearing.pan;
        passer.engine.doppler = hearing.doppler;
        // Traffic is slow, and its whoosh comes of the speed at which it is passed.
        if (hearing.id >= sim::kMaxCars) passer.chassis.speed += hearing.passingSpeed * 1.15F;
        passer.chassis.slipstream = 0;
    }
}

void RaceSound::update(const sim::Race& race, const road::Road& road, std::span<const int> listeners) {
    listeners = listeners.first(std::min<std::size_t>(listeners.size(), kMaxListeners));
    const auto seats = static_cast<float>(listeners.size());
    soundscape_.listeners = {};
    soundscape_.tunnel = 0;
    for (std::size_t seat = 0; seat < listeners.size(); ++seat) {
        VehicleSound& own = soundscape_.listeners[seat] = soundOf(listeners[seat], race, road);
        own.gain = 1 / std::sqrt(seats);
        own.pan = seatPan(seat, listeners.size());
        const road::Segment& segment = road.segmentAt(race.carSlots[listeners[seat]].distance);
        if (segment.structure == road::Structure::Tunnel) soundscape_.tunnel += 1 / seats;
    }
    soundscape_.rain = raining_ ? 1 - soundscape_.tunnel : 0;
    placePassers(race, road, listeners);
    sound_.hear(soundscape_);
}

}  // namespace hairpin::audio
