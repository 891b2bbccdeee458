#include "game/net/link_gauge.hpp"

#include "game/net/snapshot.hpp"

namespace hairpin::net {
namespace {

constexpr double kSnapshotSeconds = kSnapshotTicks * sim::kTickSeconds;
constexpr double kInputMargin = 0.03;
constexpr double kDrawingMargin = 2 * kSnapshotSeconds;
constexpr double kJitterMargins = 2.5;
constexpr double kPingWeight = 0.1;
constexpr int kArrivalsAveraged = 20;
constexpr double kLongestRoundTrip = 1;
/// A stall at either end makes a few packets very late, and says little about the next.
constexpr double kLargestSurprise = 0.1;

}  // namespace

void LinkGauge::pingReturned(double roundTrip) {
    roundTrip = std::clamp(roundTrip, 0.0, kLongestRoundTrip);
    const double usual = roundTrip_.value_or(roundTrip);
    roundTrip_ = usual + kPingWeight * std::min(roundTrip - usual, kLargestSurprise);
}

void LinkGauge::raceStarted(double now) {
    arrivalOffset_ = -now;
    arrivals_ = newest_ = 0;
    received_.set();
}

void LinkGauge::snapshotArrived(int tick, double now) {
    const int number = tick / kSnapshotTicks;
    if (number > newest_) {
        received_ <<= static_cast<std::size_t>(number - newest_);
        newest_ = number;
    }
    if (newest_ - number >= kLossWindow || received_[newest_ - number]) return;
    received_.set(newest_ - number);

    const double surprise = tick * sim::kTickSeconds - now - arrivalOffset_;
    arrivals_ = std::min(arrivals_ + 1, kArrivalsAveraged);
    // Nothing arrives before it is sent, so a very early snapshot is believed at once.
    arrivalOffset_ += surprise > kLargestSurprise ? surprise : std::max(surprise, -kLongestRoundTrip / 4) / arrivals_;
    jitter_ += (std::min(std::abs(surprise), kLargestSurprise) - jitter_) / kArrivalsAveraged;
}

double LinkGauge::predictedTime(double now) const {
    return now + arrivalOffset_ + roundTrip() + kInputMargin + kJitterMargins * jitter_;
}

double LinkGauge::drawnTime(double now) const {
    return now + arrivalOffset_ - kDrawingMargin - kJitterMargins * jitter_;
}

double LinkGauge::loss() const {
    return newest_ == 0 ? 0 : static_cast<double>(kLossWindow - received_.count()) / std::min(newest_, kLossWindow);
}

}  // namespace hairpin::net
