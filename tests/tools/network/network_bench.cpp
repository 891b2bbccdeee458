// usage: network-bench [TRACK]
// Prints the tables that docs/contributing/performance.md sums up.
// The links are seeded and time is simulated, so every run gives the same.
#include <fmt/format.h>

#include "game/content/folders.hpp"
#include "tests/network/smoothing_study.hpp"

int main(int count, char** arguments) {
    using namespace hairpin;
    constexpr double kSeconds = 90;
    road::Diagnostics diagnostics;
    const auto level = content::loadLevel(content::findLevel(count > 1 ? arguments[1] : "palm-bay"), diagnostics);
    if (!level) {
        fmt::print(stderr, "the track cannot be loaded; `hairpin check` says why\n");
        return 1;
    }
    std::string present =
        "| Round trip, ms | Loss | Own car: mean, cm | 99%, cm | Near cars: mean, cm | 99%, cm "
        "|\n|---|---|---|---|---|---|\n";
    fmt::print(
        "| Round trip, ms | Loss | Method | Mean error, cm | 99%, cm | Velocity jump, m/s | Steps back | Down + up, "
        "kB/s |\n"
        "|---|---|---|---|---|---|---|---|\n");
    for (const double roundTrip : {0.0, 0.1, 0.25}) {
        for (const double loss : {0.0, 0.1, 0.25}) {
            testing::LinkQuality link = roundTrip > 0 ? testing::kPoorLink : testing::LinkQuality();
            link.roundTrip = roundTrip;
            link.loss = loss;
            const std::string row = fmt::format("| {:.0f} | {:.0f}% |", 1000 * roundTrip, 100 * loss);
            for (const auto method : {net::Smoothing::Linear, net::Smoothing::DeadReckoning, net::Smoothing::Hermite}) {
                const auto study = studySmoothing(level, method, link, kSeconds, content::userCacheFolder() / "tracks");
                fmt::print("{} {} | {:.2f} | {:.1f} | {:.1f} | {} | {:.1f} + {:.1f} |\n", row,
                           net::kSmoothingNames[static_cast<std::size_t>(method)], 100 * study.smoothed.mean,
                           100 * study.smoothed.percentile99, study.largestVelocityJump, study.backwardSteps,
                           study.bytesDown / 1000, study.bytesUp / 1000);
                if (method != net::Smoothing::Hermite) continue;
                present +=
                    fmt::format("{} {:.1f} | {:.0f} | {:.1f} | {:.0f} |\n", row, 100 * study.own.mean,
                                100 * study.own.percentile99, 100 * study.near.mean, 100 * study.near.percentile99);
            }
        }
    }
    fmt::print("\n{}", present);
}
