#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "game/career/career.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/output.hpp"
#include "game/cli/track_argument.hpp"
#include "game/content/cup.hpp"
#include "game/content/folders.hpp"
#include "game/content/level_files.hpp"
#include "game/content/packs.hpp"
#include "game/content/series_files.hpp"
#include "game/modes/par_times.hpp"
#include "game/replay/author_lap.hpp"
#include "game/themes/car_check.hpp"
#include "game/themes/car_model.hpp"
#include "game/themes/theme.hpp"
#include "game/themes/theme_checker.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"
#include "road/text/toml_reader.hpp"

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

/// Its time, or else a warning if the level has a lap that is retired.
std::optional<double> checkAuthorLap(const std::shared_ptr<const content::Level>& level,
                                     road::Diagnostics& diagnostics) {
    const replay::AuthorLap lap = replay::verifyAuthorLap(level);
    if (lap.ghost) return lap.ghost->lapTime();
    if (lap.whyRetired.empty()) return std::nullopt;
    road::Diagnostics ignored;
    const auto document = road::TomlDocument::read(level->file, ignored);
    road::Diagnostics own(level->file.string());
    own.warning(document ? document->root().peek("author_lap").position() : road::SourcePosition(),
                fmt::format("the author's lap is retired, as {}; drive another in the editor, or remove 'author_lap'",
                            lap.whyRetired));
    diagnostics.merge(own);
    return std::nullopt;
}

/// Like findLevel, but a name that is no level's may be the id of an own car.
std::filesystem::path findChecked(const std::string& pathOrName) {
    std::filesystem::path file = content::findLevel(pathOrName);
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) return file;
    const content::OwnCar* car = content::findOwnCar(pathOrName);
    return car != nullptr ? car->file : file;
}

/// In the player's folder of cars, even a file with none of a car's keys is meant as one.
std::optional<content::CarFileKind> carKindOf(const std::filesystem::path& file) {
    if (const auto kind = content::carFileKindOf(file)) return kind;
    std::error_code ignored;
    const bool amongCars =
        std::filesystem::equivalent(std::filesystem::absolute(file).parent_path(), content::userCarsFolder(), ignored);
    return amongCars ? std::optional(content::CarFileKind::Car) : std::nullopt;
}

nlohmann::json factsOf(const content::Level& level, std::optional<double> authorTime) {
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
    facts["medal_times_s"]["author"] = authorTime ? nlohmann::json(*authorTime) : nlohmann::json();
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
        all.push_back({.names = "TRACK",
                       .target = &tracks_,
                       .help = "Track, theme, cup, tour or car files, or their names",
                       .required = true});
        all.push_back({.names = "--json", .target = &json_, .help = "Print one JSON object for each track"});
        return all;
    }

    void run() override {
        for (const std::string& track : tracks_) check(findChecked(track));
        if (anyBroken_) throw Failed();
    }

private:
    void checkCup(const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        const auto cup = content::loadCup(file, diagnostics, themes_);
        if (!cup) return report("cup", diagnostics);
        for (const auto& race : cup->races) checkAuthorLap(race, diagnostics);
        report("cup", diagnostics, fmt::format("{}, a cup of {}", cup->name, counted(cup->races.size(), "race")),
               {{"name", cup->name}, {"hash", road::hashText(cup->hash())}});
    }

    void checkCareer(const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        const auto career = career::loadCareer(file, diagnostics, themes_);
        if (!career) return report("career", diagnostics);
        report("career", diagnostics,
               fmt::format("{}, a career of {} and {}", career->name, counted(career->chapters.size(), "chapter"),
                           counted(career->events.size(), "event")),
               {{"name", career->name}});
    }

    void checkTheme(const std::filesystem::path& file) {
        road::Diagnostics diagnostics(file.string());
        const auto theme = themes::loadThemeFile(file, {}, diagnostics);
        if (!theme) return report("theme", diagnostics);
        report("theme", diagnostics, fmt::format("a theme with {} of scenery", counted(theme->kinds.size(), "kind")),
               {{"name", road::printable(file.stem().string())}});
    }

    void checkCar(const std::filesystem::path& file, content::CarFileKind kind) {
        road::Diagnostics diagnostics(file.string());
        if (kind == content::CarFileKind::Body) {
            const auto body = themes::loadCarModel(file, diagnostics);
            if (!body) return report("body", diagnostics);
            return report("body", diagnostics,
                          fmt::format("a car's body, {:.1f} by {:.1f} m", body->length, body->width),
                          {{"name", road::printable(file.stem().string())}});
        }
        const auto car = themes::checkOwnCar(file, diagnostics);
        if (!car) return report("car", diagnostics);
        report("car", diagnostics,
               fmt::format("{}, a car with a top speed of {} m/s", car->name, car->handling.topSpeed),
               {{"name", car->name}});
    }

    void check(const std::filesystem::path& file) {
        const std::optional<content::SeriesKind> series = content::seriesKindOf(file);
        if (series == content::SeriesKind::Cup) return checkCup(file);
        if (series == content::SeriesKind::Career) return checkCareer(file);
        road::Diagnostics diagnostics(file.string());
        const auto course = content::loadCourse(file, diagnostics, flags_.importOptions(), themes_);
        const char* kind = series ? "tour" : "track";
        if (!course) {
            if (content::isThemeFile(file)) return checkTheme(file);
            const auto carKind = series ? std::nullopt : carKindOf(file);
            return carKind ? checkCar(file, *carKind) : report(kind, diagnostics);
        }
        const auto authorTime = course->isTour ? std::nullopt : checkAuthorLap(course->firstLevel(), diagnostics);
        // The medals take a race to work out, and only JSON has them.
        report(kind, diagnostics,
               checkSummary(*course) + (authorTime ? fmt::format(", author's lap {:.3f} s", *authorTime) : ""),
               json_ ? factsOf(*course->firstLevel(), authorTime) : nlohmann::json());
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
