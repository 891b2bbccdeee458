#pragma once

#include "game/modes/rewind.hpp"
#include "game/replay/ghost.hpp"
#include "game/replay/recorder.hpp"
#include "game/save/profile.hpp"
#include "game/screens/ghost_choice.hpp"

namespace hairpin::screens {

/// What one go at a race has added to the player's records.
struct Achievements {
    bool bestLap = false;
    bool bestScore = false;
    double bestLapTime = 0;
};

/// One go at a race by the players at this machine: its recording, rewinding, and their records.
class RaceSession {
public:
    /// `ghost` is a friend's to race in a time trial; without one, the player's own best is raced.
    RaceSession(save::Profile& profile, std::shared_ptr<const content::Course> course, const modes::RaceConfig& config,
                std::optional<replay::Ghost> ghost = std::nullopt);

    /// Before the first tick. A friend's ghost keeps its place.
    void offerAuthorsGhost(const replay::Ghost& author, GhostChoice choice);

    /// One tick, with each player's input.
    void tick(std::span<const sim::Input> inputs);
    bool canRewind() const { return contest_.players().size() == 1 && !contest_.playersFinished(); }
    /// Goes back by modes::Rewind::kTicksPerSnapshot ticks. False if it can go no further.
    bool rewind();
    void changeCourse(std::shared_ptr<const content::Course> course);

    const modes::Contest& contest() const { return contest_; }
    double rewindShare() const { return rewind_.share(); }
    const std::optional<replay::Ghost>& ghost() const { return ghost_; }
    bool racesAuthor() const { return racesAuthor_; }
    /// What the HUD's splits are to be compared with; empty for nothing.
    std::vector<double> splitsToBeat() const;
    /// The times at which the first player passed each checkpoint of this lap, as far as it has come.
    const std::vector<double>& splits() const { return splits_.front(); }
    const Achievements& achievements() const { return achievements_; }
    /// Nothing if the road was edited during the race, because the inputs would no longer lead anywhere.
    std::optional<replay::Replay> replay() const;
    bool recorded() const { return finished_ || recorder_; }

private:
    void keepLap(std::size_t seat, const sim::Event& event);
    void keepResult();

    save::Profile& profile_;
    modes::Contest contest_;
    std::optional<replay::Recorder> recorder_;
    modes::Rewind rewind_;
    std::optional<replay::Ghost> ghost_;
    bool ownGhost_;  ///< a new best lap takes over as the ghost, if it is the faster
    bool racesAuthor_ = false;
    std::vector<std::vector<double>> splits_;  ///< of each player's lap
    Achievements achievements_;
    std::optional<replay::Replay> finished_;
};

}  // namespace hairpin::screens
