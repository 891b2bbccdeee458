#include "game/modes/rewind.hpp"

namespace hairpin::modes {

void Rewind::note(const Contest& contest) {
    ring_.resize(kCapacity);
    if (!contest.race().started() || contest.race().tick % kTicksPerSnapshot != 0) return;
    ring_[next_] = contest.snapshot();
    next_ = (next_ + 1) % kCapacity;
    count_ = std::min(count_ + 1, kCapacity);
}

bool Rewind::stepBack(Contest& contest) {
    if (count_ == 0) return false;
    --count_;
    next_ = (next_ + kCapacity - 1) % kCapacity;
    contest.restore(ring_[next_]);
    return true;
}

}  // namespace hairpin::modes
