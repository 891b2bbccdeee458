#include "game/career/career.hpp"

#include <gtest/gtest.h>

#include <set>

#include "game/career/laurels.hpp"
#include "game/career/progress.hpp"
#include "game/career/rewards.hpp"
#include "game/content/car_catalog.hpp"
#include "game/content/folders.hpp"
#include "game/modes/simulation.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/support/track_reading.hpp"

namespace hairpin::career {
namespace {

using ai::DriverKind;

const Career& ownCareer() {
    road::Diagnostics diagnostics;
    static const auto kCareer =
        loadCareer(content::builtInLevelsFolder() / "careers/the-long-way-up.toml", diagnostics);
    EXPECT_EQ(testing::messagesOf(diagnostics), "");
    return *kCareer;
}

modes::Contest contestOf(const Event& event) {
    return {event.level, configOf(ownCareer(), event, modes::playerEntrant("Driver", ""))};
}

Stars starsOf(const Event& event, DriverKind driver) {
    modes::Contest contest = contestOf(event);
    simulate(contest, driver);
    return starsEarned(event, contest);
}

TEST(OwnCareer, HasSixChaptersOfSixInSixThemesEachClosedByADuel) {
    const Career& career = ownCareer();
    ASSERT_EQ(career.events.size(), 36U);
    std::set<std::string> themes;
    std::set<modes::Mode> kinds;
    for (std::size_t i = 0; i < career.events.size(); ++i) {
        const Event& event = career.events[i];
        EXPECT_EQ(event.chapter, i / 6);
        EXPECT_EQ(event.mode == modes::Mode::Duel, i % 6 == 5);
        EXPECT_EQ(event.level->track.theme, career.events[i / 6 * 6].level->track.theme);
        themes.insert(event.level->track.theme);
        kinds.insert(event.mode);
    }
    EXPECT_EQ(themes.size(), 6U);
    EXPECT_EQ(kinds.size(), modes::modeNames().size());
}

TEST(OwnCareer, AKeyboardReachesTheEndWithFewerStarsAsItGoes) {
    const Career& career = ownCareer();
    Progress progress;
    for (const Event& event : career.events) {
        ASSERT_TRUE(progress.isOpen(career, event)) << event.id;
        progress.events[event.id] = starsOf(event, DriverKind::Keyboard);
        EXPECT_TRUE(progress.of(event).any()) << event.id;
    }
    for (std::size_t chapter = 1; chapter < career.chapters.size(); ++chapter)
        EXPECT_LE(progress.starsIn(career, chapter), progress.starsIn(career, chapter - 1)) << chapter;
    EXPECT_LT(progress.starsIn(career, 5), progress.starsIn(career, 0) - 5);
}

TEST(OwnCareer, TheBestDriverEarnsEveryStarAndNoHandsNone) {
    for (const Event& event : ownCareer().events) {
        EXPECT_TRUE(starsOf(event, DriverKind::Ai).all()) << event.id;
        EXPECT_TRUE(starsOf(event, DriverKind::HandsOff).none()) << event.id;
    }
}

TEST(Stars, ARewindForfeitsTheLastAndAModifiedCarAll) {
    const Event& event = ownCareer().events.front();
    modes::Contest rewound = contestOf(event);
    rewound.restore(rewound.snapshot());
    simulate(rewound, DriverKind::Ai);
    EXPECT_EQ(starsEarned(event, rewound), Stars(0b011));

    modes::RaceConfig config = rewound.config();
    config.grid.back().handling.topSpeed += 1;
    modes::Contest modified(event.level, config);
    simulate(modified, DriverKind::Ai);
    EXPECT_TRUE(starsEarned(event, modified).none());
}

TEST(CareerFile, EachMistakeGetsOneMessageAtItsLine) {
    const testing::ScratchFolder folder;
    const std::string sound = R"(id = "a", track = "palm-bay", goals = [{ place = 1 }])";
    const std::string twice = "events = [{ " + sound + " }, { " + sound + " }]";
    for (const auto& [chapter, words] : std::vector<std::pair<std::string, std::string>>{
             {"events = []", "from 1 to 12 events"},
             {twice, "an id of its own"},
             {"events = [{ kind = 'dual', " + sound + " }]", "duel"},
             {"events = [{ kind = 'time-trial', " + sound + " }]", "has no place"},
             {"events = [{ kind = 'duel', rivals = 3, " + sound + " }]", "cannot have 3 rivals"},
             {"events = [{ stars = 1, " + sound + " }]", "would never open"},
             {"events = [{ id = 'a', track = 'nowhere', goals = [{ place = 1 }] }]", "is missing"},
             {"events = [{ id = 'a', track = 'palm-bay', goals = [{}] }]", "asks for nothing"},
             {"rival = { paint = 'red' }\nevents = [{ " + sound + " }]", "not a colour"}}) {
        road::Diagnostics diagnostics;
        EXPECT_FALSE(loadCareer(folder.write("c.toml", "[[chapters]]\n" + chapter), diagnostics));
        ASSERT_EQ(diagnostics.all().size(), 1U) << testing::messagesOf(diagnostics);
        EXPECT_EQ(diagnostics.all().front().position.line, 2);
        EXPECT_TRUE(testing::mentions(diagnostics.all().front().message, words));
    }
}

TEST(Progress, AddsUpOverGoesAndOutlastsTheGameAndAnEventsAbsence) {
    const testing::ScratchFolder folder;
    for (const Progress& go :
         {Progress{{{"first-drive", 0b001}, {"gone \"away\"", 0b111}}}, Progress{{{"first-drive", 0b100}}, 2}}) {
        save::Profile profile(folder.path(), folder.path());
        saveProgress(profile, kOwnCareer, go);
    }
    save::Profile profile(folder.path(), folder.path());
    const Progress progress = loadProgress(profile, kOwnCareer);
    EXPECT_EQ(progress.of(ownCareer().events.front()), Stars(0b101));
    EXPECT_EQ(progress.total(ownCareer()), 4);
    EXPECT_TRUE(progress.events.at("gone \"away\"").all());
    EXPECT_TRUE(profile.takeMessages().empty());
}

TEST(Laurels, AMedalIsWorthAStarAndASlowLapNone) {
    const Laurels laurels;
    save::Profile profile = save::Profile::inMemory();
    const content::Level& level = *ownCareer().events.front().level;
    const double bronze = modes::ParTimes(level.road).timeFor(modes::Medal::Bronze);
    for (const double time : {bronze + 1, bronze - 1}) {
        profile.submitLap(level, {time, {time}, "wedge", "Driver"}, {});
        EXPECT_EQ(laurels.starsOf(profile), time < bronze ? 1 : 0);
    }
}

TEST(Rewards, CanAllBeWonAndNoCarOfARivalsMustBe) {
    EXPECT_TRUE(std::ranges::is_sorted(allRewards(), {}, &Reward::stars));
    EXPECT_LE(allRewards().back().stars, 3 * std::ssize(ownCareer().events));
    for (const Reward* car : rewardsWon<PrizeCar>(allRewards().back().stars))
        EXPECT_TRUE(content::isBuiltInCar(std::get<PrizeCar>(car->prize).id));
    for (int rival = 0; rival + 1 < sim::kMaxCars; ++rival) EXPECT_EQ(starsForCar(modes::rivalEntrant(rival).car), 0);
}

}  // namespace
}  // namespace hairpin::career
