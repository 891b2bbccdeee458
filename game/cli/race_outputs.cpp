#include "game/cli/race_outputs.hpp"

#include <fmt/format.h>

#include "game/replay/replay_file.hpp"
#include "road/math/hasher.hpp"

namespace hairpin::cli {

void BestRecording::offer(const std::optional<replay::Replay>& replay, bool finished) {
    if (!replay || (!finished && (finished_ || replay->ticks <= ticks_))) return;
    ticks_ = replay->ticks;
    finished_ = finished;
    failed_ = !file_.tryWrite(replay::encodeReplay(*replay));
}

bool BestRecording::close() const {
    return ticks_ > 0 ? !failed_ : file_.fail("no race was recorded, as none began or its road was edited");
}

void Telemetry::write(const modes::Contest& contest, std::string_view state) {
    if (!out_) out_ = file_.begin(kHeader);
    const sim::Car& car = contest.race().carSlots[contest.players().front()];
    *out_ << fmt::format("{:.3f},{},{:.2f},{:.2f},{:.2f},{:.2f},{:.2f},{:.2f},{},{}\n", contest.race().time(),
                         car.lap + 1, car.distance, car.offset, car.speed, car.input.steer(), car.input.throttle(),
                         car.input.brake(), road::hashText(contest.road().hash), state)
          << std::flush;
}

bool Telemetry::close() const {
    return !out_ || out_->good() || file_.fail("some rows could not be written; is the disk full?");
}

}  // namespace hairpin::cli
