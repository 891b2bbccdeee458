#include "game/modes/rewind.hpp"
#include <algorithm>
#include <type_traits>

namespace hairpin::modes {
namespace {

static_assert(std::is_trivially_copyable_v<Contest::Snapshot>);

/// The bytes before a snapshot's empty places for cars, and those after.
std::array<std::span<std::byte>, 2> partsInUse(Contest::Snapshot& snapshot) {
    const std::span whole = std::as_writable_bytes(std::span(&snapshot, 1));
    const std::span empty = std::as_writable_bytes(std::span(snapshot.race.carSlots).subspan(snapshot.race.carCount));
    return {std::span(whole.data(), empty.data()), std::span(empty.data() + empty.size(), whole.data() + whole.size())};
}

}  // namespace

void Rewind::note(const Contest& contest) {
    if (contest.race().tick % kTicksPerSnapshot != 0) return;
    Contest::Snapshot snapshot = contest.snapshot();
    const auto [front, back] = partsInUse(snapshot);
    const std::size_t size = front.size() + back.size();
    ring_.resize(kCapacity * size);
    if (!contest.race().started()) return;
    std::ranges::copy(back, std::ranges::copy(front, &ring_[next_ * size]).out);
    next_ = (next_ + 1) % kCapacity;
    count_ = std::min(count_ + 1, kCapacity);
}

bool Rewind::stepBack(Contest& contest) {
    if (count_ == 0) return false;
    --count_;
    next_ = (next_ + kCapacity - 1) % kCapacity;
    Contest::Snapshot snapshot = contest.snapshot();
    const auto [front, back] = partsInUse(snapshot);
    const std::byte* kept = &ring_[next_ * (front.size() + back.size())];
    std::copy_n(kept, front.size(), front.data());
    std::copy_n(kept + front.size(), back.size(), back.data());
    contest.restore(snapshot);
    return true;
}

}  // namespace hairpin::modes
