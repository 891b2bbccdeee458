#include <benchmark/benchmark.h>

#include <cmath>

#include "road/import/places/read_source.hpp"
#include "tests/allocation/counted_new.hpp"
#include "tests/support/made_up_map.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::road {
namespace {

/// A drive from corner to corner of a square town of so many blocks, each with two streets and a building.
void importTown(benchmark::State& state) {
    constexpr double kBlock = 80;
    const auto side = static_cast<int>(std::lround(std::sqrt(state.range(0))));
    testing::MadeUpMap map;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 corner{kBlock * column, kBlock * row};
            map.way({corner, corner + Vec2{kBlock, 0}}, "highway=residential");
            map.way({corner, corner + Vec2{0, kBlock}}, "highway=residential");
            map.box(corner + Vec2{15, 15}, corner + Vec2{65, 65}, "building=yes");
        }
    }
    const testing::ScratchFolder folder;
    const std::filesystem::path file = folder.write("town.osm", map.xml());
    const ImportOptions options{
        .stops = {testing::MadeUpMap::degrees({}), testing::MadeUpMap::degrees(Vec2{kBlock, kBlock} * (side - 1))}};
    while (state.KeepRunning()) {
        const std::size_t before = testing::allocations().bytes;
        Diagnostics diagnostics;
        state.counters["points"] =
            static_cast<double>(places::readDraft(file, diagnostics, options).value().points.size());
        state.counters["bytes"] = static_cast<double>(testing::allocations().bytes - before);
    }
}

BENCHMARK(importTown)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace hairpin::road
