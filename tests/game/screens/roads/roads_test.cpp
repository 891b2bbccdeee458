#include "game/ai/test_driver.hpp"
#include "game/input/pad_control.hpp"
#include "game/save/daily_log.hpp"
#include "game/screens/race/race_session.hpp"
#include "game/screens/roads/generated_road_screen.hpp"
#include "game/screens/roads/random_road_screen.hpp"
#include "game/screens/roads/todays_road_screen.hpp"
#include "tests/game/screens/menus_fixture.hpp"

namespace hairpin::screens {
namespace {

using namespace std::chrono_literals;
using input::Axis;

constexpr save::Day kFirstDay = 2027y / 1 / 31;

class GeneratedRoads : public Menus {
protected:
    ~GeneratedRoads() override { app_.reset(); }

    void openToday() {
        openTodaysRoadBy(*app_, {}, [this] { return now_; });
        settle();
    }

    void openRandom() {
        openRandomRoad(*app_, {}, [this](App&, const std::filesystem::path& file) { edited_ = file; });
        settle();
    }

    void type(std::string_view text) {
        for (const char letter : text) app_->handle({.kind = EventKind::Text, .text = static_cast<char32_t>(letter)});
    }

    std::string seedShown() const { return page().menu().rows().at(2).value; }

    /// The computer drives a lap of the race that is on screen, and the go ends as if given up after it.
    void driveALap() {
        RaceSession session(app_->profile, race().scene->course, race().config, std::nullopt);
        ai::TestDriver driver(ai::DriverKind::Ai, session.contest().road(), race().config.grid[0].handling);
        while (session.contest().race().carSlots[0].lap < 1) {
            const sim::Input input = driver.drive(session.contest().race(), 0);
            session.tick({&input, 1});
        }
        race().onGoEnded(session.replay(), false);
    }

    void leaveRace() {
        app_->pop();
        settle();
    }

    std::chrono::system_clock::time_point now_ = kFirstDay + 23h + 59min;
    std::filesystem::path edited_;
};

TEST_F(GeneratedRoads, ALapOfTodaysRoadByGamepadLeavesAMedalAGhostAndAStreak) {
    openToday();
    expectFits();
    pushButton(input::kPadA);
    pushButton(input::kPadA);
    EXPECT_EQ(race().config.mode, modes::Mode::TimeTrial);
    road::Diagnostics ignored;
    const auto level = content::levelFromToml(generatedToml(20270131), ignored);
    EXPECT_EQ(race().scene->road().hash, level->road.hash);
    driveALap();
    leaveRace();
    EXPECT_EQ(selected().label, "Race your ghost");
    expectFits();
    launch();
    const save::DailyLog log = save::loadDailyLog(app_->profile);
    EXPECT_EQ(log.streak(kFirstDay), 1);
    EXPECT_GT(log.days.at(kFirstDay).medal, modes::Medal::None);
    EXPECT_DOUBLE_EQ(app_->profile.bestGhost(*level).value().lapTime(), log.days.at(kFirstDay).time);
}

TEST_F(GeneratedRoads, AGoCountsForTheDayOnWhichItBeganAndThePageTurnsAtMidnight) {
    openToday();
    press({Key::Enter, Key::Enter});
    const std::uint64_t first = race().scene->road().hash;
    now_ += 2min;
    driveALap();
    leaveRace();
    EXPECT_EQ(selected().label, "Drive");
    press({Key::Enter, Key::Enter});
    EXPECT_NE(race().scene->road().hash, first);
    now_ += 24h;
    press({Key::R});
    EXPECT_NE(app_->notices.textOn("daily"), "");
    driveALap();
    leaveRace();
    const save::DailyLog log = save::loadDailyLog(app_->profile);
    EXPECT_EQ(log.days.size(), 1U);
    EXPECT_TRUE(log.days.contains(kFirstDay));
}

TEST_F(GeneratedRoads, ATypedSeedIsKeptOnceAndNeverOverAnEditedFile) {
    openRandom();
    type("99999999999");
    press({Key::Enter});
    expectFits();
    press({Key::Escape});
    EXPECT_EQ(seedShown().size(), 6U);
    type("421");
    press({Key::Backspace, Key::Enter});
    EXPECT_EQ(seedShown(), "42");
    expectFits();
    pick("Keep it");
    pick("Open in the editor");
    EXPECT_EQ(edited_.filename(), "road-42.toml");
    EXPECT_EQ(home_.read("hairpin/levels/road-42.toml"), generatedToml(42));
    home_.write("hairpin/levels/road-42.toml", "mine");
    pick("Open in the editor");
    EXPECT_EQ(edited_.filename(), "road-42-2.toml");
    EXPECT_EQ(home_.read("hairpin/levels/road-42.toml"), "mine");
    press({Key::N});
    EXPECT_EQ(seedShown().size(), 6U);
}

TEST_F(GeneratedRoads, ARoadThatCannotBeKeptOpensNoEditor) {
    home_.write("hairpin/levels", "a file");
    openRandom();
    pick("Open in the editor");
    EXPECT_TRUE(edited_.empty());
}

TEST_F(GeneratedRoads, AGamepadAloneDialsASeedChoosesAModeAndRaces) {
    openRandom();
    const std::string first = seedShown();
    pushButton(input::kPadY);
    EXPECT_NE(seedShown(), first);
    for (int row = 0; row < 2; ++row) flick(Axis::Y, 1);
    pushButton(input::kPadA);
    for (int digit = 0; digit < 6; ++digit) flick(Axis::X, -1);
    flick(Axis::X, 1);
    flick(Axis::Y, -1);
    flick(Axis::X, 1);
    flick(Axis::Y, 1);
    pushButton(input::kPadA);
    EXPECT_EQ(seedShown(), "19");
    flick(Axis::Y, 1);
    for (int step = 0; step < 2; ++step) flick(Axis::X, 1);
    for (int row = 0; row < 3; ++row) flick(Axis::Y, -1);
    pushButton(input::kPadA);
    pushButton(input::kPadA);
    EXPECT_EQ(race().config.mode, modes::Mode::Arcade);
    road::Diagnostics ignored;
    EXPECT_EQ(race().scene->road().hash, content::levelFromToml(generatedToml(19), ignored)->road.hash);
}

}  // namespace
}  // namespace hairpin::screens
