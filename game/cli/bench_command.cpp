#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <numeric>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/race_arguments.hpp"
#include "game/cli/window_arguments.hpp"
#include "game/screens/demonstration.hpp"

namespace hairpin::cli {
namespace {

constexpr int kWarmUpFrames = 10;
/// Each timed frame simulates what a frame at 60 Hz does.
constexpr int kTicksPerTimedFrame = 2;
/// Blits are timed between the frames, so that both see the same load on the machine.
constexpr int kFramesPerBlit = 5;

class Stopwatch {
public:
    double milliseconds() const { return std::chrono::duration<double, std::milli>(now() - start_).count(); }

private:
    static std::chrono::steady_clock::time_point now() { return std::chrono::steady_clock::now(); }
    std::chrono::steady_clock::time_point start_ = now();
};

struct Samples {
    std::vector<double> values;

    double mean() const {
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    }
    double percentile(std::size_t percent) {
        std::sort(values.begin(), values.end());
        return values[(values.size() * percent + 99) / 100 - 1];
    }
};

/// A translucent 1024x1024 texture stretched over the window: the unit that frame times are compared with.
gfx::DrawList blitOver(platform::Size size) {
    constexpr int kSide = 1024;
    auto texture = std::make_shared<gfx::Texture>(gfx::Texture{kSide, kSide});
    for (std::uint32_t i = 0; i < kSide * kSide; ++i) texture->pixels.push_back(faded(gfx::rgb(i * 2654435761U), 0.8F));
    gfx::DrawList list;
    list.reset(static_cast<float>(size.width), static_cast<float>(size.height));
    list.picture(texture, list.bounds(), {0, 0, kSide, kSide}, gfx::kWhite);
    return list;
}

nlohmann::json measureFrames(screens::Demonstration& race, platform::Window& window, int frames) {
    const gfx::DrawList blit = blitOver(window.size());
    Samples whole, build, blits, calls, objects, triangles;
    gfx::DrawList list;
    for (int frame = -kWarmUpFrames; frame < frames; ++frame) {
        while (window.nextEvent()) continue;
        race.advanceTo(race.contest().road().length() * std::max(0, frame) / frames);
        const Stopwatch stopwatch;
        race.advance(kTicksPerTimedFrame);
        list.reset(blit.bounds().width, blit.bounds().height);
        const int inView = race.presenter().draw(list);
        const double built = stopwatch.milliseconds();
        window.present(list);
        window.finish();
        const double shown = stopwatch.milliseconds();
        if (frame % kFramesPerBlit == 0) window.presentThroughOpenGl(blit);
        window.finish();
        if (frame < 0) continue;
        if (frame % kFramesPerBlit == 0) blits.values.push_back(stopwatch.milliseconds() - shown);
        whole.values.push_back(shown);
        build.values.push_back(built);
        calls.values.push_back(static_cast<double>(list.batches().size()));
        objects.values.push_back(inView);
        triangles.values.push_back(static_cast<double>(list.indices().size()) / 3);
    }
    return {{"frames", frames},
            {"frame_ms", whole.mean()},
            {"frame_p99_ms", whole.percentile(99)},
            {"build_ms", build.mean()},
            {"draw_calls", std::lround(calls.percentile(100))},
            {"objects", objects.mean()},
            {"blit_ms", blits.mean()},
            {"triangles", triangles.mean()}};
}

class BenchCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = race_.options();
        all.push_back({.names = "--frames", .target = &frames_, .help = "How many (default 600)", .range = {{1, 1e6}}});
        all.push_back(size_.option());
        all.push_back({.names = "--json", .target = &json_, .help = "Print one JSON object"});
        return all;
    }

    void run() override {
        const auto scene = loadScene(race_.track);
        platform::Window window(size_.size());
        screens::App app;
        screens::Demonstration race(app, scene, race_.config(*scene->course));
        const nlohmann::json report = measureFrames(race, window, frames_);
        if (json_) {
            printJson(report);
        } else {
            for (const auto& [key, value] : report.items())
                printLine(fmt::format("{:<13}{:.6g}", key, value.get<double>()));
        }
    }

private:
    RaceArguments race_;
    SizeArgument size_;
    int frames_ = 600;
    bool json_ = false;
};

}  // namespace

CommandPointer benchCommand() {
    return std::make_unique<BenchCommand>();
}

}  // namespace hairpin::cli
