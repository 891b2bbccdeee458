#include "game/career/career.hpp"

#include <fmt/format.h>
#include <charconv>
#include <limits>
#include <map>
#include "game/content/car_catalog.hpp"
#include "game/content/series_files.hpp"
#include "game/replay/config_codec.hpp"
#include "road/text/strings.hpp"

namespace hairpin::career {
namespace {

constexpr int kCareerFormat = 1;
constexpr std::size_t kMostLines = 4;
constexpr std::size_t kLongestLine = 140;
constexpr road::Range kStarsRange{0, kMostGoals* Career::kMostChapters* Career::kMostEventsInChapter};

std::string wordsOf(const road::TomlValue& value, const std::string& otherwise = {}) {
    std::string words = road::printable(value.text().value_or(otherwise));
    if (words.size() > kLongestLine)
        value.error(fmt::format("this is over the limit of {} bytes; shorten it", kLongestLine));
    return words;
}

/// With an error unless it has from `least` to `most` entries.
std::vector<road::TomlValue> entriesOf(const road::TomlValue& list, std::size_t least, std::size_t most,
                                       std::string_view what) {
    std::vector<road::TomlValue> entries = (least > 0 ? list.required() : list).list();
    if (!list.isList() || (entries.size() >= least && entries.size() <= most)) return entries;
    list.error(fmt::format("there may be from {} to {} {} here, not {}", least, most, what, entries.size()));
    return {};
}

std::optional<std::uint32_t> paintOf(const road::TomlValue& value) {
    const std::optional<std::string> text = value.text();
    if (!text) return std::nullopt;
    std::uint32_t paint = 0;
    const char* end = text->data() + text->size();
    if (text->size() == 7 && text->front() == '#' && std::from_chars(text->data() + 1, end, paint, 16).ptr == end)
        return paint;
    value.error("this is not a colour; write it like \"#ff7a1a\"");
    return std::nullopt;
}

/// One of the game's own rivals brings its car, paint and character along.
Rival readRival(const road::TomlValue& value, std::size_t chapter) {
    Rival rival{modes::rivalEntrant(static_cast<int>(chapter))};
    std::optional<road::TomlTable> table = value.table();
    if (!table) return rival;
    modes::Entrant& entrant = rival.entrant;
    const std::string name = wordsOf((*table)["name"], entrant.name);
    if (name.empty() || name.size() > replay::kMaxNameBytes)
        table->peek("name").error(fmt::format("a name has from 1 to {} bytes", replay::kMaxNameBytes));
    for (int number = 0; number + 1 < sim::kMaxCars; ++number) {
        if (modes::rivalEntrant(number).name == name) entrant = modes::rivalEntrant(number);
    }
    entrant.name = name;
    std::vector<std::string_view> cars;
    for (const content::CarSpec& car : content::builtInCars()) cars.push_back(car.id);
    if (const std::optional<int> car = (*table)["car"].choiceIndex(cars)) {
        entrant.car = cars[*car];
        entrant.handling = content::builtInCars()[*car].handling;
    }
    entrant.paint = paintOf((*table)["paint"]).value_or(entrant.paint);
    entrant.character =
        (*table)["character"].choice<modes::Character>(modes::kCharacterNames).value_or(entrant.character);
    rival.about = wordsOf((*table)["about"]);
    for (const auto& [key, lines] : {std::pair("before", &rival.before), {"won", &rival.won}, {"lost", &rival.lost}}) {
        for (const road::TomlValue& line : entriesOf((*table)[key], 0, kMostLines, "lines"))
            lines->push_back(wordsOf(line));
    }
    table->warnOfUnknownKeys();
    return rival;
}

class CareerReader {
public:
    CareerReader(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                 const content::TrackCheck& alsoCheck)
        : file_(file), diagnostics_(diagnostics), alsoCheck_(alsoCheck) {}

    Career read(road::TomlTable& root) {
        career_.name = wordsOf(root["name"], file_.stem().string());
        for (const road::TomlValue& entry : entriesOf(root["chapters"], 1, Career::kMostChapters, "chapters")) {
            if (std::optional<road::TomlTable> table = entry.table()) readChapter(*table);
        }
        root.warnOfUnknownKeys();
        return std::move(career_);
    }

private:
    /// A gate that asks for more stars than come before it would shut for ever.
    static int gateOf(const road::TomlValue& value, std::size_t available) {
        const int stars = value.integer(kStarsRange).value_or(0);
        if (static_cast<std::size_t>(stars) > available)
            value.error(fmt::format("only {} stars can be won before this, so it would never open", available));
        return stars;
    }

    std::size_t starsFrom(std::size_t firstEvent) const {
        std::size_t stars = 0;
        for (std::size_t i = firstEvent; i < career_.events.size(); ++i) stars += career_.events[i].goals.size();
        return stars;
    }

    void readChapter(road::TomlTable& table) {
        const std::size_t number = career_.chapters.size();
        career_.chapters.push_back({wordsOf(table["name"], fmt::format("Chapter {}", number + 1)),
                                    gateOf(table["stars"], starsFrom(0)), readRival(table["rival"], number)});
        const std::size_t first = career_.events.size();
        for (const road::TomlValue& entry : entriesOf(table["events"], 1, Career::kMostEventsInChapter, "events")) {
            if (std::optional<road::TomlTable> event = entry.table())
                career_.events.push_back(readEvent(*event, starsFrom(first)));
        }
        table.warnOfUnknownKeys();
    }

    Event readEvent(road::TomlTable& table, std::size_t starsBefore) {
        Event event{.id = wordsOf(table["id"].required()), .chapter = career_.chapters.size() - 1};
        if (table.peek("id").isText() && (event.id.empty() || career_.findEvent(event.id) != nullptr))
            table.peek("id").error("each event needs an id of its own, by which its stars are kept");
        const std::optional<modes::Mode> mode = table["kind"].choice<modes::Mode>(modes::modeNames());
        event.mode = mode.value_or(modes::Mode::Race);
        readTrack(table, event);
        static const road::Track kUnknown;
        const road::Track& track = event.level ? event.level->track : kUnknown;
        event.name = wordsOf(table["name"], track.name);
        event.laps = table["laps"].integer({1, road::kMaxLaps}).value_or(track.laps);
        if (!track.closed && event.laps > 1)
            table.peek("laps").error("this track is a stage, which is driven once; leave out 'laps'");
        const std::optional<int> rivals = table["rivals"].integer({0, sim::kMaxCars - 1});
        event.rivals = event.traits().rivalsFor(rivals.value_or(modes::kUsualRivals));
        if (rivals && rivals != event.rivals)
            table.peek("rivals").error(
                fmt::format("an event of the kind '{}' cannot have {} rivals", event.traits().name, *rivals));
        event.traffic = table["traffic"].integer({0, road::kMaxTraffic});
        event.difficulty =
            table["difficulty"].choice<modes::Difficulty>(modes::kDifficultyNames).value_or(event.difficulty);
        event.talent = table["talent"].number({0, 1});
        event.seed = table["seed"].integer({0, std::numeric_limits<int>::max()}).value_or(0);
        event.stars = gateOf(table["stars"], starsBefore);
        for (const road::TomlValue& goal : entriesOf(table["goals"], 1, kMostGoals, "goals")) {
            // With a misspelt kind, what the goals should be is not known.
            event.goals.push_back(mode || !table.peek("kind") ? readGoal(goal, event.traits()) : Goal{});
            if (event.goals.back().medal && event.level && !event.par) event.par.emplace(event.level->road);
        }
        table.warnOfUnknownKeys();
        return event;
    }

    void readTrack(road::TomlTable& table, Event& event) {
        const road::TomlValue name = table["track"].required();
        const road::ImportOptions options{.reverse = table["reverse"].boolean().value_or(false),
                                          .mirror = table["mirror"].boolean().value_or(false)};
        const auto time = table["time"].choice<road::TimeOfDay>(road::kTimeNames);
        const auto weather = table["weather"].choice<road::Weather>(road::kWeatherNames);
        event.track = name.text().value_or("");
        if (!name.isText()) return;
        auto [known, isNew] = levels_.try_emplace(event.track);
        if (isNew) known->second = content::loadListedTrack(name, file_, diagnostics_, alsoCheck_);
        event.level = event.source = known->second;
        if (event.source && options != road::ImportOptions())
            event.level = content::loadListedTrack(name, file_, diagnostics_, {}, options);
        if (!event.level || (!time && !weather)) return;
        auto lit = std::make_shared<content::Level>(*event.level);
        if (time) lit->track.time = time;
        if (weather) lit->track.weather = weather;
        event.level = std::move(lit);
    }

    const std::filesystem::path& file_;
    road::Diagnostics& diagnostics_;
    const content::TrackCheck& alsoCheck_;
    std::map<std::string, std::shared_ptr<const content::Level>> levels_;
    Career career_;
};

}  // namespace

std::shared_ptr<const Career> loadCareer(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                         const content::TrackCheck& alsoCheck) {
    const int errorsBefore = diagnostics.errorCount();
    const std::optional<road::TomlDocument> document = road::TomlDocument::read(file, diagnostics);
    if (!document) return nullptr;
    road::TomlTable root = document->root();
    if (!root.checkFormat(kCareerFormat)) return nullptr;
    Career career = CareerReader(file, diagnostics, alsoCheck).read(root);
    return diagnostics.errorCount() > errorsBefore ? nullptr : std::make_shared<const Career>(std::move(career));
}

}  // namespace hairpin::career
