#include "game/save/cup_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "road/math/hasher.hpp"

namespace hairpin::save {
namespace {

constexpr road::Range kCupPlaces{1, modes::kCupPoints.size()};

std::string cupDocument(const std::string& key) {
    return "cups/" + road::hashText(road::hashOfText(key));
}

/// False, with an error, unless each place was taken once.
bool readRacePlaces(const road::TomlValue& race, std::span<int> places) {
    const std::vector<road::TomlValue> values = race.list();
    bool sound = values.size() == places.size();
    for (std::size_t i = 0; sound && i < places.size(); ++i) {
        places[i] = values[i].integer(kCupPlaces).value_or(0);
        sound = places[i] > 0 && std::count(places.begin(), places.end(), places[i]) == 1;
    }
    if (!sound) race.error(fmt::format("a race lists each place from 1 to {} once", places.size()));
    return sound;
}

void readCupProgress(road::TomlTable table, const content::Cup& cup, CupRecord& record) {
    const auto races = table["races"].required().text();
    const auto difficulty = table["difficulty"].required().choice<modes::Difficulty>(modes::kDifficultyNames);
    const auto car = table["car"].required().text();
    const auto seed = table["seed"].required().integer({0, std::numeric_limits<int>::max()});
    const road::TomlValue places = table["places"].required();
    const bool assisted = table["assisted"].boolean().value_or(false);  // format 1 didn't say
    table.warnOfUnknownKeys();
    if (!races || !difficulty || !car || !seed) return;
    modes::CupProgress progress{*difficulty, *car, *seed, {}, assisted};
    for (const road::TomlValue& race : places.list()) {
        if (!readRacePlaces(race, progress.places.emplace_back())) return;
    }
    if (*races != road::hashText(cup.hash()) && *races != road::hashText(cup.formerHash())) {
        record.outdated = true;
    } else if (progress.places.empty() || progress.places.size() >= cup.races.size()) {
        places.error("a cup under way has some of its races run, but not all");
    } else {
        record.progress = std::move(progress);
    }
}

CupRecord::Places readBestPlaces(const road::TomlValue& value) {
    CupRecord::Places places{};
    std::optional<road::TomlTable> table = value.table();
    if (!table) return places;
    for (std::size_t i = 0; i < places.size(); ++i)
        places[i] = (*table)[modes::kDifficultyNames[i]].integer(kCupPlaces).value_or(0);
    table->warnOfUnknownKeys();
    return places;
}

std::string bestPlacesToml(const CupRecord::Places& places) {
    std::string text;
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (places[i] > 0) text += fmt::format("{} = {}\n", modes::kDifficultyNames[i], places[i]);
    }
    return text;
}

std::string cupProgressToml(const modes::CupProgress& progress, const content::Cup& cup) {
    std::string text = fmt::format(
        "\n[progress]\nraces = \"{}\"\ndifficulty = \"{}\"\ncar = {}\nseed = {}\nassisted = {}\nplaces = [\n",
        road::hashText(cup.hash()), modes::kDifficultyNames[static_cast<std::size_t>(progress.difficulty)],
        quote(progress.car), progress.seed, progress.assisted);
    for (const auto& race : progress.places) {
        for (std::size_t i = 0; i < race.size(); ++i) text += fmt::format("{}{}", i == 0 ? "  [" : ", ", race[i]);
        text += "],\n";
    }
    return text + "]\n";
}

}  // namespace

CupRecord loadCupRecord(Profile& profile, const std::string& key, const content::Cup& cup) {
    CupRecord record;
    profile.loadDocument(cupDocument(key), kCupFormat, [&](road::TomlTable& root) {
        root["cup"].text();
        record.bestPlaces = readBestPlaces(root["best_place"]);
        record.assistedPlaces = readBestPlaces(root["assisted_place"]);
        if (const auto progress = root["progress"].table()) readCupProgress(*progress, cup, record);
    });
    return record;
}

void saveCupProgress(Profile& profile, const std::string& key, const content::Cup& cup,
                     const modes::Championship& championship) {
    CupRecord record = loadCupRecord(profile, key, cup);
    const bool over = championship.racesRun() >= cup.races.size();
    CupRecord::Places& places = championship.progress().assisted ? record.assistedPlaces : record.bestPlaces;
    int& best = places[static_cast<std::size_t>(championship.progress().difficulty)];
    if (over && championship.forTrophy() && (best == 0 || championship.playersPlace() < best))
        best = championship.playersPlace();

    const std::string text = fmt::format("cup = {}\n\n[best_place]\n{}\n[assisted_place]\n{}", quote(key),
                                         bestPlacesToml(record.bestPlaces), bestPlacesToml(record.assistedPlaces));
    profile.saveDocument(cupDocument(key), kCupFormat,
                         over ? text : text + cupProgressToml(championship.progress(), cup));
}

}  // namespace hairpin::save
