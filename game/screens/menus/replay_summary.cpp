#include "game/screens/menus/replay_summary.hpp"

#include <fmt/chrono.h>
#include "game/os/local_time.hpp"
#include "game/replay/replay_file.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/ui/label.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

std::string dateOf(const std::filesystem::path& file) {
    constexpr std::chrono::days kHalfAYear{182};
    std::error_code error;
    const auto age = std::filesystem::file_time_type::clock::now() - std::filesystem::last_write_time(file, error);
    if (error) return {};
    const std::tm day =
        os::localTime(std::chrono::system_clock::now() - std::chrono::duration_cast<std::chrono::seconds>(age));
    return age < kHalfAYear ? fmt::format("{} {:%b}", day.tm_mday, day) : fmt::format("{:%b %Y}", day);
}

std::string resultOf(const replay::Replay& replay, bool closed) {
    const auto laps = static_cast<std::size_t>(closed ? replay.config.laps : 1);
    const replay::CarRecord& own = replay.cars[replay.firstPlayer()];
    if (replay.cars.size() > 1 && own.laps.size() >= laps) {
        const auto place = 1 + static_cast<int>(std::ranges::count_if(replay.cars, [&](const replay::CarRecord& each) {
                               return each.laps.size() >= laps && each.laps[laps - 1].end < own.laps[laps - 1].end;
                           }));
        return fmt::format("{}{}", place, ui::ordinalSuffix(place));
    }
    if (own.laps.empty() || replay.cars.size() > 1)
        return replay.config.traits().makeRules != nullptr ? titled(replay.config.traits().name) : "unfinished";
    return std::string(ui::clockLabel(own.lapTime(own.bestLap().value_or(0))).view());
}

}  // namespace

ReplaySummary summariseReplay(const std::filesystem::path& file) {
    road::Diagnostics ignored;
    const std::optional<replay::Replay> replay = replay::readReplay(file, ignored);
    const auto course = replay ? road::TomlDocument::parse(replay->track, ignored) : std::nullopt;
    if (!replay || !course || replay->cars.empty())
        return {road::printable(file.stem().string()), dateOf(file), "unreadable"};
    const road::TomlTable root = course->root();
    return {road::printable(root.peek("name").text().value_or(file.stem().string())), dateOf(file),
            resultOf(*replay, root.peek("closed").boolean().value_or(!root.peek("stages")))};
}

}  // namespace hairpin::screens
