#pragma once

#include <bitset>
#include <optional>

namespace hairpin::net {

/// Measures the link from a client's end, and from that says which of the race's moments to predict and to draw.
/// All times are seconds: `now` on the client's clock, and the results on the race's.
class LinkGauge {
public:
    void pingReturned(double roundTrip);
    void raceStarted(double now);
    void snapshotArrived(int tick, double now);

    /// Far enough ahead that an input made for it reaches the server in time, even if its first packets are lost.
    double predictedTime(double now) const;
    /// Far enough behind that a later snapshot has nearly always arrived.
    double drawnTime(double now) const;

    double roundTrip() const { return roundTrip_.value_or(0); }
    double loss() const;

private:
    static constexpr int kLossWindow = 100;

    std::optional<double> roundTrip_;
    double arrivalOffset_ = 0;  ///< the race's time in a snapshot arriving now, less `now`
    double jitter_ = 0;         ///< the mean deviation of that
    int arrivals_ = 0;
    std::bitset<kLossWindow> received_;  ///< the newest snapshot first
    int newest_ = 0;
};

}  // namespace hairpin::net
