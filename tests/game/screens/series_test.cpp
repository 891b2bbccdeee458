#include "game/content/course.hpp"
#include "game/save/cup_record.hpp"
#include "game/save/tour_scores.hpp"
#include "tests/game/screens/menus_fixture.hpp"

namespace hairpin::screens {
namespace {

class SeriesMenus : public Menus {
protected:
    SeriesMenus() {
        for (const char* name : {"a", "b", "c"}) write(name, kShortStage);
        app_->profile.settings.seenControls = true;
    }
    std::filesystem::path write(const std::string& stem, std::string_view text) const {
        return home_.write("hairpin/levels/" + stem + ".toml", text);
    }
    bool racing() const { return dynamic_cast<const RaceScreen*>(&app_->top()) != nullptr; }
    void hold(std::initializer_list<Key> keys, int tenths) {
        for (const Key key : keys) app_->handle({EventKind::KeyDown, key});
        for (int i = 0; i < tenths && racing(); ++i) app_->update(0.1);
        for (const Key key : keys) app_->handle({EventKind::KeyUp, key});
    }
    void driveToTheResults(Key key = Key::Up) {
        ASSERT_TRUE(racing());
        hold({key}, 3000);
        ASSERT_FALSE(racing());
        settle();
    }
    std::vector<save::TourScore> tourScores(const std::filesystem::path& file) {
        road::Diagnostics ignored;
        return save::loadTourScores(app_->profile, *content::loadCourse(file, ignored), modes::Difficulty::Normal);
    }

    static constexpr std::string_view kFork =
        "stages = [{ track = 'a.toml', left = 'b', right = 'c' }, { track = 'b.toml' }, { track = 'c.toml' }]";
};

TEST_F(SeriesMenus, ACupIsResumedInALaterLaunchAndEndsOnThePodium) {
    const auto file = write("mine", "races = ['a', 'b']");
    pickFromTitle("Cups");
    expectFits();
    pick("mine");
    press({Key::Enter, Key::Enter});
    driveToTheResults();
    pick("Continue");

    launch();
    pickFromTitle("Cups");
    pick("mine");
    for (int i = 0; i < 2; ++i) settle();
    expectFits();
    pick("Start the race");
    EXPECT_EQ(race().scene->level->file.filename(), "b.toml");
    driveToTheResults();
    pick("Continue");
    pick("To the podium");
    expectFits();
    pick("Continue");
    EXPECT_EQ(selected().label, "mine");

    road::Diagnostics ignored;
    const auto record = save::loadCupRecord(app_->profile, "custom/mine.toml", *content::loadCup(file, ignored));
    EXPECT_GT(record.bestPlaces[1], 0);
    EXPECT_FALSE(record.progress);
}

TEST_F(SeriesMenus, BrokenCupsAreListedButCannotBeStarted) {
    write("missing", "races = ['gone']");
    write("typo", "races = ['a'");
    pickFromTitle("Cups");
    for (const char* name : {"missing", "typo"}) {
        pick(name);
        EXPECT_EQ(selected().value, "broken");
        expectFits();
    }
}

TEST_F(SeriesMenus, ATourEndsWithItsScoreInTheTableUnlessItWasRewound) {
    const auto file = write("mine", kFork);
    pickFromTitle("Grand tour");
    pick("mine");
    press({Key::Enter});
    driveToTheResults();
    ASSERT_EQ(tourScores(file).size(), 1U);
    EXPECT_GT(tourScores(file)[0].score, 0);
    pick("Continue");
    expectFits();
    pick("Continue");
    expectFits();

    pick("Drive again");
    hold({Key::Up}, 60);
    hold({Key::Backspace}, 5);
    driveToTheResults();
    EXPECT_EQ(tourScores(file).size(), 1U);

    press({Key::R});
    driveToTheResults(Key::Down);
    ASSERT_EQ(tourScores(file).size(), 2U);
    EXPECT_EQ(tourScores(file)[1], (save::TourScore{"Player", 0, "", false}));
}

}  // namespace
}  // namespace hairpin::screens
