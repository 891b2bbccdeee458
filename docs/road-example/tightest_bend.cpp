#include <algorithm>
#include <cstdio>
#include <road/build/build_road.hpp>
#include <road/track/read_track.hpp>

/// Prints the length of a track in any format that the game reads, and where its tightest bend is.
int main(int count, char** arguments) {
    using namespace hairpin::road;
    if (count != 2) {
        std::fputs("usage: tightest-bend TRACK\n", stderr);
        return 2;
    }
    Diagnostics diagnostics(arguments[1]);
    const std::optional<Track> track = readTrack(arguments[1], diagnostics);
    const std::optional<Road> road = track ? buildRoad(*track, diagnostics) : std::nullopt;
    for (const Diagnostic& each : diagnostics.all()) std::fprintf(stderr, "%s\n", describe(each).c_str());
    if (!road) return 1;

    const auto tightest =
        std::ranges::max_element(road->segments, {}, [](const Segment& each) { return std::abs(each.curvature); });
    std::printf("%s is %.0f m long. Its tightest bend has a radius of %.0f m, %.0f m from the start.\n",
                track->name.c_str(), road->length(), 1 / std::abs(tightest->curvature),
                static_cast<double>(tightest - road->segments.begin()) * road->segmentLength);
}
