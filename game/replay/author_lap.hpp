#pragma once

#include <memory>
#include <optional>
#include <string>

#include "game/modes/contest.hpp"
#include "game/replay/ghost.hpp"
#include "game/replay/lap_claim.hpp"

namespace hairpin::replay {

/// What running a track's `author_lap` showed. A track without one has neither a ghost nor a reason.
struct AuthorLap {
    std::optional<Ghost> ghost;
    std::uint64_t mark = 0;  ///< the claim's
    std::string whyRetired;
};

/// Drives the lap again on the level's road. That takes milliseconds for a lap driven alone, and is bounded for any.
AuthorLap verifyAuthorLap(const std::shared_ptr<const content::Level>& level);
/// The same for other text than the level's own.
AuthorLap verifyAuthorLap(const std::shared_ptr<const content::Level>& level, std::string_view text);

/// Whether the level has a lap that no release could show on its road, so that nothing is lost by removing it.
bool hasRetiredLap(const std::shared_ptr<const content::Level>& level);

/// The first player's best lap that counts, with the race up to its end; nothing if there is none.
/// The caller adds the mark, and the start if there was one.
std::optional<LapClaim> claimBestLap(const Replay& replay);

/// Before the first tick, stands the first player's car on the centreline. Its first lap then doesn't count.
void startOnRoad(modes::Contest& contest, double distance);

}  // namespace hairpin::replay
