#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/track_argument.hpp"
#include "game/content/course.hpp"
#include "game/content/cup.hpp"
#include "game/content/level_files.hpp"
#include "game/content/series_files.hpp"
#include "game/modes/par_times.hpp"
#include "game/themes/theme.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/text/strings.hpp"

namespace hairpin::cli {
namespace {

/// Nothing for a road that is straight throughout.
std::optional<double> tightestRadius(const road::Road& road) {
    constexpr double kStraightCurvature = 1e-9;
    double curvature = 0;
    for (const road::Segment& segment : road.segments) curvature = std::max(curvature, std::abs(segment.curvature));
    return curvature > kStraightCurvature ? std::optional(1 / curvature) : std::nullopt;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string checkSummary(const content::Course& course) {
    const content::Level& level = *course.firstLevel();
    if (course.isTour) {
        return fmt::format("{}: ok: {}, a tour of {} and {}", level.file.string(), course.name,
                           counted(course.stages.size(), "stage"), counted(course.routes.size(), "route"));
    }
    const road::Track& track = level.track;
    const std::optional<double> radius = tightestRadius(level.road);
    return fmt::format("{}: ok: {}, a {:.0f} m {} of {} {}, {}", level.file.string(), track.name, level.road.length(),
                       level.road.closed ? "loop" : "stage", track.points.size() + track.bends.size(),
                       track.bends.empty() ? "points" : "bends",
                       radius ? fmt::format("tightest radius {:.1f} m", *radius) : "straight throughout");
}

/// Every key is always there; what a broken track cannot tell is null.
nlohmann::json checkReport(const content::Level* level, std::string_view kind, const road::Diagnostics& diagnostics) {
    nlohmann::json report{{"file", diagnostics.file()}, {"kind", kind}, {"ok", level != nullptr}};
    for (const char* key :
         {"name", "closed", "points", "length_m", "segments", "min_radius_m", "hash", "medal_times_s"}) {
        report[key] = nullptr;
    }
    if (level != nullptr) {
        report["name"] = road::printable(level->track.name);
        report["closed"] = level->road.closed;
        report["points"] = level->track.points.size() + level->track.bends.size();
        report["length_m"] = level->road.length();
        report["segments"] = level->road.count();
        const modes::ParTimes par(level->road);
        for (const modes::Medal medal : {modes::Medal::Gold, modes::Medal::Silver, modes::Medal::Bronze}) {
            report["medal_times_s"][std::string(modes::kMedalNames[static_cast<std::size_t>(medal)])] =
                par.timeFor(medal);
        }
        if (const auto radius = tightestRadius(level->road)) report["min_radius_m"] = *radius;
        report["hash"] = fmt::format("{:016x}", level->road.hash);
    }
    nlohmann::json& messages = report["diagnostics"] = nlohmann::json::array();
    for (const road::Diagnostic& diagnostic : diagnostics.inFileOrder()) {
        messages.push_back({{"severity", road::severityName(diagnostic.severity)},
                            {"file", diagnostic.file},
                            {"line", diagnostic.position.line},
                            {"column", diagnostic.position.column},
                            {"message", road::printable(diagnostic.message)}});
    }
    return report;
}

class CheckCommand : public Command {
public:
    std::string name() const override { return "check"; }
    std::string summary() const override { return "Check tracks, themes, cups and tours, and report every problem"; }

    std::vector<Option> options() override {
        std::vector<Option> all = flags_.options();
        all.push_back({.names = "TRACK", .target = &tracks_, .help = "Track files or level names", .required = true});
        all.push_back({.names = "--json", .target = &json_, .help = "Print one JSON object for each track"});
        return all;
    }

    ExitStatus run() override {
        ExitStatus status = ExitStatus::Done;
        for (const std::string& track : tracks_) {
            if (!check(content::findLevel(track))) status = ExitStatus::Failed;
        }
        return status;
    }

private:
    bool checkCup(const std::filesystem::path& file) const {
        road::Diagnostics diagnostics(file.string());
        const auto cup = content::loadCup(file, diagnostics, themes_);
        printDiagnostics(diagnostics);
        if (json_) {
            nlohmann::json report = checkReport(nullptr, "cup", diagnostics);
            if (cup) report.update({{"ok", true}, {"name", cup->name}, {"hash", fmt::format("{:016x}", cup->hash())}});
            printJson(report);
        } else if (cup) {
            printLine(
                fmt::format("{}: ok: {}, a cup of {}", file.string(), cup->name, counted(cup->races.size(), "race")));
        }
        return cup != nullptr;
    }

    bool checkTheme(const std::filesystem::path& file) const {
        road::Diagnostics diagnostics(file.string());
        const auto theme = themes::loadThemeFile(file, {}, diagnostics);
        printDiagnostics(diagnostics);
        if (json_) {
            nlohmann::json report = checkReport(nullptr, "theme", diagnostics);
            if (theme) report.update({{"ok", true}, {"name", road::printable(file.stem().string())}});
            printJson(report);
        } else if (theme) {
            printLine(
                fmt::format("{}: ok: a theme with {} of scenery", file.string(), counted(theme->kinds.size(), "kind")));
        }
        return theme != nullptr;
    }

    bool check(const std::filesystem::path& file) const {
        const std::optional<content::SeriesKind> kind = content::seriesKindOf(file);
        if (kind == content::SeriesKind::Cup) return checkCup(file);
        road::Diagnostics diagnostics(file.string());
        const auto course = content::loadCourse(file, diagnostics, flags_.importOptions(), themes_);
        const auto level = course ? course->firstLevel() : nullptr;
        if (!level && content::isThemeFile(file)) return checkTheme(file);
        printDiagnostics(diagnostics);
        if (json_) {
            printJson(checkReport(level.get(), kind ? "tour" : "track", diagnostics));
        } else if (level) {
            printLine(checkSummary(*course));
        }
        return level != nullptr;
    }

    std::vector<std::string> tracks_;
    ImportFlags flags_;
    content::TrackCheck themes_ = themes::themeChecker();
    bool json_ = false;
};

}  // namespace

CommandPointer checkCommand() {
    return std::make_unique<CheckCommand>();
}

}  // namespace hairpin::cli
