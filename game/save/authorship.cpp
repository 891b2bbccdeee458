#include "game/save/authorship.hpp"

#include <fmt/format.h>

#include <random>

#include "road/math/hasher.hpp"

namespace hairpin::save {
namespace {

constexpr int kAuthorFormat = 1;
constexpr const char* kAuthorDocument = "author";

/// Names can't tell authors apart, as many keep the default. So a profile draws a number when it first needs one.
std::uint64_t authorMark(Profile& profile, std::uint64_t roadHash) {
    std::string key;
    profile.loadDocument(kAuthorDocument, kAuthorFormat,
                         [&](road::TomlTable& root) { key = root["key"].required().text().value_or(""); });
    if (key.empty()) {
        std::random_device entropy;
        key = road::hashText(std::uniform_int_distribution<std::uint64_t>()(entropy));
        profile.saveDocument(kAuthorDocument, kAuthorFormat, fmt::format("key = {}\n", quote(key)));
    }
    road::Hasher hasher;
    hasher.add(roadHash);
    for (const char byte : key) hasher.add(static_cast<unsigned char>(byte));
    return hasher.value();
}

}  // namespace

std::string signLap(Profile& profile, replay::LapClaim claim) {
    claim.mark = authorMark(profile, claim.roadHash);
    return encodeClaim(claim);
}

std::string lapToShare(Profile& profile, const std::shared_ptr<const content::Level>& level) {
    const std::string& text = level->track.authorLap;
    if (replay::isClaimFromNewerRelease(text)) return text;
    const replay::AuthorLap stored = replay::verifyAuthorLap(level);
    const std::optional<replay::Replay> race = profile.bestGhostsRace(*level);
    const std::optional<replay::LapClaim> own = race ? replay::claimBestLap(*race) : std::nullopt;
    if (own && (!stored.ghost ||
                (own->seconds < stored.ghost->lapTime() && stored.mark == authorMark(profile, level->road.hash)))) {
        std::string better = signLap(profile, *own);
        if (replay::verifyAuthorLap(level, better).ghost) return better;
    }
    return stored.ghost ? text : std::string();
}

std::string usersLapToShare(const content::Level& level) {
    Profile profile;
    return lapToShare(profile, std::make_shared<const content::Level>(level));
}

}  // namespace hairpin::save
