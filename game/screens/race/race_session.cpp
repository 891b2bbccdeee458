#include "game/screens/race/race_session.hpp"

#include "game/save/tour_scores.hpp"

namespace hairpin::screens {

RaceSession::RaceSession(save::Profile& profile, std::shared_ptr<const content::Course> course,
                         const modes::RaceConfig& config, std::optional<replay::Ghost> ghost)
    : profile_(profile),
      contest_(std::move(course), config),
      recorder_(contest_),
      ghost_(std::move(ghost)),
      ownGhost_(!ghost_ && config.traits().ghost),
      splits_(contest_.players().size(), std::vector<double>(contest_.road().checkpoints.size() + 1)) {
    if (ownGhost_) ghost_ = profile_.bestGhost(contest_.level());
}

void RaceSession::offerAuthorsGhost(const replay::Ghost& author, GhostChoice choice) {
    if (!ownGhost_ || choice == GhostChoice::Own) return;
    if (choice == GhostChoice::Faster && ghost_ && ghost_->lapTime() < author.lapTime()) return;
    ghost_ = author;
    racesAuthor_ = true;
    ownGhost_ = choice == GhostChoice::Faster;
}

void RaceSession::tick(std::span<const sim::Input> inputs) {
    const std::vector<int>& players = contest_.players();

    const bool wasOver = contest_.playersFinished();
    if (canRewind()) rewind_.note(contest_);
    contest_.tick(inputs);
    if (!recorder_ || wasOver) return;

    recorder_->record(contest_, inputs);
    for (const sim::Event& event : contest_.race().events()) {
        const std::size_t seat = std::find(players.begin(), players.end(), event.car) - players.begin();
        if (seat == players.size()) continue;
        splits_[seat].resize(contest_.road().checkpoints.size() + 1);
        if (event.kind == sim::EventKind::Checkpoint) splits_[seat][event.index] = event.value;
        // The times of a tour's routes can't be compared.
        if (event.kind == sim::EventKind::Lap && !contest_.course()->isTour) keepLap(seat, event);
    }
    if (contest_.playersFinished()) keepResult();
}

void RaceSession::keepLap(std::size_t seat, const sim::Event& event) {
    // A ghost is of a replay's first player, so in split screen nobody's lap is kept.
    if (splits_.size() > 1 || !contest_.lapCounts(event.car, event.index) ||
        contest_.config().traits().layItems != nullptr)
        return;
    splits_[seat].back() = event.value;
    const modes::Entrant& entrant = contest_.config().grid[event.car];
    const auto makeGhost = [this, &event] {
        replay::Replay soFar = recorder_->finish(contest_);
        if (ownGhost_ && (!racesAuthor_ || event.value < ghost_->lapTime())) {
            ghost_ = replay::Ghost::ofBestLap(soFar);
            racesAuthor_ = false;
        }
        return soFar;
    };
    if (profile_.submitLap(contest_.level(), {event.value, splits_[seat], entrant.car, entrant.name}, makeGhost)) {
        achievements_.bestLap = true;
        achievements_.bestLapTime = event.value;
    }
}

void RaceSession::keepResult() {
    finished_ = std::move(*recorder_).finish(contest_);
    recorder_.reset();
    const int car = contest_.players().front();
    if (splits_.size() > 1 || !contest_.raceCounts(car)) return;
    const auto raceClass = save::RaceClass::of(contest_.config(), contest_.road());
    if (contest_.config().traits().verdict == modes::Verdict::Score) {
        achievements_.bestScore =
            profile_.submitResult(contest_.level(), raceClass, {.score = contest_.tally().score()});
        if (contest_.course()->isTour) {
            save::submitTourScore(profile_, *contest_.course(), contest_.config().difficulty,
                                  save::tourScoreOf(contest_));
        }
    } else if (contest_.race().carCount > 1) {
        profile_.submitResult(contest_.level(), raceClass, {.position = contest_.race().carSlots[car].position});
    }
}

bool RaceSession::rewind() {
    if (!canRewind() || !rewind_.stepBack(contest_)) return false;
    if (recorder_) recorder_->rewindTo(contest_.race().tick);
    return true;
}

void RaceSession::changeCourse(std::shared_ptr<const content::Course> course) {
    if (course->firstLevel()->road.hash != contest_.road().hash) {
        recorder_.reset();
        rewind_.clear();
        ghost_.reset();
        racesAuthor_ = false;
    }
    contest_.changeCourse(std::move(course));
}

std::vector<double> RaceSession::splitsToBeat() const {
    if (ghost_ && !racesAuthor_) return ghost_->splits();
    const std::optional<save::LapRecord> best = profile_.records(contest_.level()).bestLap;
    return best ? best->splits : std::vector<double>();
}

std::optional<replay::Replay> RaceSession::replay() const {
    if (finished_ || !recorder_) return finished_;
    return recorder_->finish(contest_);
}

}  // namespace hairpin::screens
