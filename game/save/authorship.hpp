#pragma once

#include "game/replay/author_lap.hpp"
#include "game/save/profile.hpp"

namespace hairpin::save {

/// The claim as a track's `author_lap`, marked as this player's.
std::string signLap(Profile& profile, replay::LapClaim claim);

/// The `author_lap` that a level should have when this player shares it: their best ghost, unless the level has
/// another author's lap or a faster one of theirs. Empty if there is no lap that verifies.
std::string lapToShare(Profile& profile, const std::shared_ptr<const content::Level>& level);
/// The same for the profile in the user's folders, as it is on disk. Any thread may ask.
std::string usersLapToShare(const content::Level& level);

}  // namespace hairpin::save
