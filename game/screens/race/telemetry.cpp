#include "game/screens/race/telemetry.hpp"

#include <fmt/core.h>

#include "road/math/hasher.hpp"

namespace hairpin::screens {

Telemetry::Telemetry(const std::filesystem::path& file) : out_(file) {
    out_ << "time,lap,distance,offset,speed,steer,throttle,brake,road,state\n" << std::flush;
    if (!out_) throw std::runtime_error("cannot write " + file.string());
}

void Telemetry::write(const modes::Contest& contest, std::string_view state) {
    const sim::Car& car = contest.race().carSlots[contest.players().front()];
    out_ << fmt::format("{:.3f},{},{:.2f},{:.2f},{:.2f},{:.2f},{:.2f},{:.2f},{},{}\n", contest.race().time(),
                        car.lap + 1, car.distance, car.offset, car.speed, car.input.steer(), car.input.throttle(),
                        car.input.brake(), road::hashText(contest.road().hash), state)
         << std::flush;
}

}  // namespace hairpin::screens
