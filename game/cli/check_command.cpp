#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/track_argument.hpp"
#include "game/content/cup.hpp"
#include "game/content/level_files.hpp"
#include "game/content/packs.hpp"
#include "game/content/series_files.hpp"
#include "game/modes/par_times.hpp"
#include "game/themes/theme.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/math/hasher.hpp"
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
        return fmt::format("{}, a tour of {} and {}", course.name, counted(course.stages.size(), "stage"),
                           counted(course.routes.size(), "route"));
    }
    const road::Track& track = level.track;
    const std::optional<double> radius = tightestRadius(level.road);
    return fmt::format("{}, a {:.0f} m {} of {} {}, {}", track.name, level.road.length(),
                       level.road.closed ? "loop" : "stage", track.points.size() + track.bends.size(),
                       track.bends.empty() ? "points" : "bends",
                       radius ? fmt::format("tightest radius {:.1f} m", *radius) : "straight throughout");
}

nlohmann::json factsOf(const content::Level& level) {
    nlohmann::json facts{{"name", road::printable(level.track.name)},
                         {"closed", level.road.closed},
                         {"points", level.track.points.size() + level.track.bends.size()},
                         {"length_m", level.road.length()},
                         {"segments", level.road.count()},
                         {"hash", road::hashText(level.road.hash)}};
    const modes::ParTimes par(level.road);
    for (const modes::Medal medal : {modes::Medal::Gold, modes::Medal::Silver, modes::Medal::Bronze}) {
        facts["medal_times_s"][std::string(modes::kMedalNames[static_cast<std::size_t>(medal)])] = par.timeFor(medal);
    }
    if (const auto radius = tightestRadius(level.road)) facts["min_radius_m"] = *radius;
    return facts;
}

std::string checkedName(const road::Diagnostics& diagnostics) {
    return content::packOf(diagnostics.file()).value_or(diagnostics.file()).string();
}

/// Every key is always there; what a broken track cannot tell is null.
nlohmann::json checkReport(std::string_view kind, const road::Diagnostics& diagnostics, const nlohmann::json& facts) {
    nlohmann::json report{{"file", checkedName(diagnostics)}, {"kind", kind}, {"ok", !facts.is_null()}};
    for (const char* key :
         {"name", "closed", "points", "length_m", "segments", "min_radius_m", "hash", "medal_times_s"}) {
        report[key] = facts.contains(key) ? facts[key] : nlohmann::json();
    }
    nlohmann::json& messages = report["diagnostics"] = nlohmann::json::array();
    for (const road::Diagnostic& diagnostic : diagnostics.inFileOrder()) {
        messages.push_back({{"severity", road::severityName(diagnostic.severity)},
                            {"file", content::withPackNames(diagnostic.file)},
                            {"line", diagnostic.position.line},
                            {"column", diagnostic.position.column},
                            {"message", road::printable(diagnostic.message)}});
    }
    return report;
}

class CheckCommand : public Command {
public:
    std::vector<Option> options() override {
        std::vector<Option> all = flags_.options();
        all.push_back({.names = "TRACK", .target = &tracks_, .help = "Track files or level names", .required = true});
        all.push_back({.names = "--json", .target = &json_, .help = "Print one JSON object for each track"});
        return all;
    }

    void run() override {
        for (const std::string& track : tracks_) check(content::findLevel(track));
        if (anyBroken_) throw Failed();
    }

private:
    void checkCup(const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        const auto cup = content::loadCup(file, diagnostics, themes_);
        if (!cup) return report("cup", diagnostics);
        report("cup", diagnostics, fmt::format("{}, a cup of {}", cup->name, counted(cup->races.size(), "race")),
               {{"name", cup->name}, {"hash", road::hashText(cup->hash())}});
    }

    void checkTheme(const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        const auto theme = themes::loadThemeFile(file, {}, diagnostics);
        if (!theme) return report("theme", diagnostics);
        report("theme", diagnostics, fmt::format("a theme with {} of scenery", counted(theme->kinds.size(), "kind")),
               {{"name", road::printable(file.stem().string())}});
    }

    void check(const std::filesystem::path& file) {
        const std::optional<content::SeriesKind> series = content::seriesKindOf(file);
        if (series == content::SeriesKind::Cup) return checkCup(file);
        road::Diagnostics diagnostics(file.string());
        const auto course = content::loadCourse(file, diagnostics, flags_.importOptions(), themes_);
        const char* kind = series ? "tour" : "track";
        if (!course) return content::isThemeFile(file) ? checkTheme(file) : report(kind, diagnostics);
        // The medals take a race to work out, and only JSON has them.
        report(kind, diagnostics, checkSummary(*course), json_ ? factsOf(*course->firstLevel()) : nlohmann::json());
    }

    /// A file with errors has no summary and no facts.
    void report(std::string_view kind, const road::Diagnostics& diagnostics, const std::string& summary = {},
                const nlohmann::json& facts = {}) {
        anyBroken_ = anyBroken_ || summary.empty();
        printDiagnostics(diagnostics);
        if (json_) return printJson(checkReport(kind, diagnostics, facts));
        if (!summary.empty()) printLine(checkedName(diagnostics) + ": ok: " + summary);
    }

    std::vector<std::string> tracks_;
    ImportFlags flags_;
    content::TrackCheck themes_ = themes::themeChecker();
    bool json_ = false;
    bool anyBroken_ = false;
};

}  // namespace

CommandPointer checkCommand() {
    return std::make_unique<CheckCommand>();
}

}  // namespace hairpin::cli
