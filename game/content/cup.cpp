#include "game/content/cup.hpp"

#include <fmt/format.h>

#include "game/content/series_files.hpp"
#include "road/math/hasher.hpp"
#include "road/text/strings.hpp"
#include "road/text/toml_reader.hpp"

namespace hairpin::content {
namespace {

constexpr int kCupFormat = 1;

}  // namespace

std::uint64_t Cup::hash() const {
    road::Hasher hasher;
    for (const auto& race : races) hasher.add(race->road.hash, race->track.laps);
    return hasher.value();
}

std::uint64_t Cup::formerHash() const {
    road::Hasher hasher;
    for (const auto& race : races) {
        const FormerRoad former = race->former.value_or(FormerRoad{race->road.hash, race->track.laps});
        hasher.add(former.hash, former.laps);
    }
    return hasher.value();
}

std::shared_ptr<const Cup> loadCup(const std::filesystem::path& file, road::Diagnostics& diagnostics,
                                   const TrackCheck& alsoCheck) {
    const int errorsBefore = diagnostics.errorCount();
    const std::optional<road::TomlDocument> document = road::TomlDocument::read(file, diagnostics);
    if (!document) return nullptr;
    road::TomlTable root = document->root();
    if (!root.checkFormat(kCupFormat)) return nullptr;
    Cup cup{.name = road::printable(root["name"].text().value_or(file.stem().string()))};
    const road::TomlValue list = root["races"].required();
    const std::vector<road::TomlValue> entries = list.list();
    root.warnOfUnknownKeys();
    if (list.isList() && (entries.empty() || entries.size() > Cup::kMostRaces)) {
        list.error(fmt::format("a cup has from 1 to {} races, not {}", Cup::kMostRaces, entries.size()));
        return nullptr;
    }
    for (const road::TomlValue& entry : entries)
        cup.races.push_back(loadListedTrack(entry, file, diagnostics, alsoCheck));
    return diagnostics.errorCount() > errorsBefore ? nullptr : std::make_shared<const Cup>(std::move(cup));
}

}  // namespace hairpin::content
