#include "game/career/progress.hpp"
#include "game/career/wardrobe.hpp"
#include "game/content/car_catalog.hpp"
#include "tests/game/screens/menus_fixture.hpp"

namespace hairpin::screens {
namespace {

class CareerPages : public Menus {
protected:
    void giveStars(int stars) { career::saveProgress(app_->profile, career::kOwnCareer, {.bonus = stars}); }

    void padTo(std::string_view label) {
        for (int step = 0; step < 30 && selected().label != label; ++step) flick(input::Axis::HatY, 1);
        ASSERT_EQ(selected().label, label);
    }
};

TEST_F(CareerPages, AGamepadAloneCrossesTheMapAndIsRefusedWhatIsLocked) {
    pushButton(input::kPadStart);
    padTo("Career");
    pushButton(input::kPadA);
    expectFits();
    const std::string first = selected().label;
    flick(input::Axis::HatY, 1);
    expectFits();
    pushButton(input::kPadA);
    EXPECT_FALSE(selected().enabled);
    flick(input::Axis::HatY, -1);
    EXPECT_EQ(selected().label, first);
    flick(input::Axis::HatX, 1);
    pushButton(input::kPadA);
    pushButton(input::kPadA);
    EXPECT_EQ(race().config.mode, modes::Mode::Race);
    EXPECT_EQ(std::ranges::count(race().config.grid, "Saffron", &modes::Entrant::name), 1);
}

TEST_F(CareerPages, ADuelHasItsWordsAndItsStarOpensTheNextEvent) {
    home_.write("hairpin/levels/dash.toml", kShortStage);
    home_.write("hairpin/levels/mine.toml", R"([[chapters]]
rival = { name = "Nobody", before = ["One.", "Two."], won = ["Three."], lost = ["Three."] }
events = [{ id = "a", kind = "duel", track = "dash", goals = [{ lead = -200 }, { lead = 250 }] },
          { id = "b", name = "Next", track = "dash", stars = 1, goals = [{ place = 1 }] }])");
    pickFromTitle("Career");
    pick("mine");
    press({Key::Enter, Key::Enter});
    expectFits();
    pushButton(input::kPadA);
    pushButton(input::kPadA);
    EXPECT_EQ(race().config.grid.front().name, "Nobody");
    driveToResults();
    EXPECT_EQ(career::loadProgress(app_->profile, "custom/mine.toml").events.at("a"), career::Stars(1));
    expectFits();
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(selected().label, "Next");
    EXPECT_TRUE(selected().enabled);
}

TEST_F(CareerPages, AGamepadAloneDressesACarInWhatIsWonAndItIsRacedSo) {
    giveStars(5);
    pushButton(input::kPadStart);
    padTo("Garage");
    pushButton(input::kPadA);
    padTo("Paint");
    flick(input::Axis::HatX, -1);
    EXPECT_EQ(selected().value, "Sunburst");
    padTo("Livery");
    flick(input::Axis::HatX, -1);
    expectFits();
    padTo("Rewards");
    pushButton(input::kPadA);
    EXPECT_EQ(selected().value, "9 stars");
    for (std::size_t reward = 0; reward < career::allRewards().size(); reward += 2) {
        expectFits();
        press({Key::Down, Key::Down});
    }
    launch();
    press({Key::Enter, Key::Enter, Key::Enter, Key::Enter});
    EXPECT_EQ(race().config.grid.back().paint, 0xffc21fU);
    EXPECT_EQ(race().config.grid.back().livery, content::Livery::TwinStripes);
}

TEST_F(CareerPages, ASkyAndACarThatAreWonCanBeRaced) {
    giveStars(25);
    press({Key::Enter, Key::Enter, Key::Right, Key::Up, Key::Left, Key::Enter});
    pick(content::carName("mini"));
    EXPECT_EQ(race().scene->theme->time, road::TimeOfDay::Night);
    EXPECT_EQ(race().config.grid.back().car, "mini");
    EXPECT_TRUE(race().config.stock());
}

}  // namespace
}  // namespace hairpin::screens
