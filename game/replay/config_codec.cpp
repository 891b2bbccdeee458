#include "game/replay/config_codec.hpp"

#include "game/sim/race.hpp"
#include "road/text/strings.hpp"

namespace hairpin::replay {
namespace {

constexpr road::Range kShare{0, 1};
/// A car's colours are one number: its paint, and above that its livery.
constexpr int kPaints = 0x1000000;
constexpr int kLongestCountdown = sim::ticksIn(60);

void writeName(ByteWriter& out, std::string_view name) {
    std::size_t size = std::min(name.size(), kMaxNameBytes);
    while (size > 0 && size < name.size() && !road::startsCharacter(name[size])) --size;
    out.text(name.substr(0, size));
}

void writeEntrant(ByteWriter& out, const modes::Entrant& entrant) {
    writeName(out, entrant.name);
    writeName(out, entrant.car);
    out.integer(entrant.paint + kPaints * static_cast<int>(entrant.livery));
    out.flag(entrant.player);
    const sim::Handling& car = entrant.handling;
    for (const double value : {entrant.talent, car.topSpeed, car.acceleration, car.braking, car.steering, car.slideGain,
                               car.boostGain, car.looseGrip}) {
        out.real(value);
    }
    out.integer(static_cast<int>(entrant.character));
}

modes::Entrant readEntrant(ByteReader& in, const Format& format) {
    modes::Entrant entrant;
    entrant.name = road::printable(in.text("the length of a driver's name", kMaxNameBytes));
    entrant.car = road::printable(in.text("the length of a car's id", kMaxNameBytes));
    const int liveries = format.characters ? static_cast<int>(content::kLiveryNames.size()) : 1;
    const int colors = in.integer("a car's paint", 0, kPaints * liveries - 1);
    entrant.paint = static_cast<std::uint32_t>(colors % kPaints);
    entrant.livery = static_cast<content::Livery>(colors / kPaints);
    entrant.player = in.flag("the mark of a player");
    entrant.talent = in.real("a driver's talent", kShare);
    entrant.handling = {.topSpeed = in.real("a car's top speed", format.topSpeed),
                        .acceleration = in.real("a car's acceleration", format.acceleration),
                        .braking = in.real("a car's braking", format.braking),
                        .steering = in.real("a car's steering", format.steering),
                        .slideGain = in.real("a car's slide gain", kShare),
                        .boostGain = in.real("a car's boost gain", kShare),
                        .looseGrip = in.real("a car's loose grip", kShare)};
    if (format.characters) {
        entrant.character = static_cast<modes::Character>(
            in.integer("a driver's character", 0, static_cast<int>(modes::kCharacterNames.size()) - 1));
    }
    return entrant;
}

}  // namespace

void writeConfig(ByteWriter& out, const modes::RaceConfig& config) {
    out.integer(static_cast<int>(config.mode));
    out.integer(static_cast<int>(config.difficulty));
    out.integer(config.laps);
    out.integer(config.traffic);
    out.flag(config.catchUp);
    out.u64(config.seed);
    out.integer(config.countdownTicks);
    out.count(config.grid.size());
    for (const modes::Entrant& entrant : config.grid) writeEntrant(out, entrant);
}

modes::RaceConfig readConfig(ByteReader& in, const Format& format) {
    const auto choice = [&](std::string_view what, const auto& names) {
        return in.integer(what, 0, static_cast<int>(names.size()) - 1);
    };
    modes::RaceConfig config;
    config.mode = static_cast<modes::Mode>(choice("the mode", modes::modeNames()));
    config.difficulty = static_cast<modes::Difficulty>(choice("the difficulty", modes::kDifficultyNames));
    config.laps = in.integer("the number of laps", 1, format.mostLaps);
    config.traffic = in.integer("the amount of traffic", 0, format.mostTraffic);
    config.catchUp = in.flag("catch-up");
    config.seed = in.u64();
    config.countdownTicks = in.integer("the countdown", 0, kLongestCountdown);
    const int cars = in.integer("the number of cars", 1, format.mostCars);
    for (int car = 0; car < cars; ++car) config.grid.push_back(readEntrant(in, format));
    return config;
}

}  // namespace hairpin::replay
