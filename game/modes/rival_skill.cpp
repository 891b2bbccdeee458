#include "game/modes/rival_skill.hpp"

namespace hairpin::modes {
namespace {

/// Catch-up changes only how hard a rival tries, by at most this much talent.
constexpr double kCatchUpTalent = 0.12;
/// Everyone tries harder away from the start, so the field strings out before a player can pick it off.
constexpr double kOpeningTalent = 0.3;
constexpr double kFastStartersTalent = 0.65;
constexpr double kOpeningSeconds = 26;

/// Lap times fall smoothly with talent, so that a difficulty means the same on any kind of track.
ai::Skill skillForTalent(double talent) {
    return {.cornering = road::mix(0.76, 1.0, talent),
            .straights = road::mix(0.87, 1.15, talent),
            .slides = talent > 0.6,
            .boosts = talent > 0.35,
            .defends = talent > 0.3,
            .mistakesPerMinute = road::mix(2.0, 0.5, talent),
            .lineShare = road::mix(0.45, 1.0, talent),
            .slideShare = road::ramp(talent, 0.6, 1.0),
            .jostle = road::mix(0.45, 0.7, talent),
            .brakingMargin = road::mix(0.5, 0.1, talent),
            .launches = road::mix(0.1, 0.7, talent)};
}

/// Each gift has its price, so which is best depends on the road.
void addCharacter(ai::Skill& skill, Character character) {
    switch (character) {
        case Character::Steady: skill.mistakesPerMinute /= 4; break;
        case Character::LateBraker:
            skill.brakingMargin = 0;
            skill.mistakesPerMinute *= 1.5;
            skill.cornering -= 0.02;
            skill.straights -= 0.008;
            break;
        case Character::Slider:
            skill.slides = true;
            skill.slideShare = std::max(skill.slideShare, 0.45);
            skill.slideLoad = 0.55;
            skill.cornering -= 0.025;
            skill.straights -= 0.016;
            break;
        case Character::Slipstreamer:
            skill.hunts = true;
            skill.straights += 0.012;
            skill.cornering -= 0.02;
            break;
        case Character::FastStarter: skill.launches = 1; break;
    }
}

}  // namespace

ai::Skill rivalSkill(const Entrant& rival, double raceTime, double effort, double carAdvantage) {
    const double opening = (rival.character == Character::FastStarter ? kFastStartersTalent : kOpeningTalent) *
                           road::ramp(raceTime, kOpeningSeconds, kOpeningSeconds / 2);
    ai::Skill skill = skillForTalent(std::min(road::mix(rival.talent, 1.0, opening) + effort * kCatchUpTalent, 1.0));
    addCharacter(skill, rival.character);
    skill.straights /= carAdvantage;
    return skill;
}

}  // namespace hairpin::modes
