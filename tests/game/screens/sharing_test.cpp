#include "game/screens/sharing/sharer.hpp"
#include "tests/game/screens/menus_fixture.hpp"
#include "tests/support/own_theme.hpp"

namespace hairpin::screens {
namespace {

class SharingMenus : public Menus {
protected:
    SharingMenus() {
        setenv("HOME", home_.path().c_str(), 1);
        setenv("XDG_CACHE_HOME", (home_.path() / ".cache").c_str(), 1);
    }
    ~SharingMenus() override {
        app_.reset();
        setenv("HOME", realHome_.c_str(), 1);
        unsetenv("XDG_CACHE_HOME");
    }

    void pressWithControl(Key key) {
        app_->handle({.kind = EventKind::KeyDown, .key = key, .control = true});
        settle();
    }
    void expectNotice(std::string_view words) {
        const std::string_view notice = app_->notices.textOn(Sharer::kTopic);
        EXPECT_NE(notice.find(words), std::string_view::npos) << notice;
    }
    void openTracks() {
        launch();
        pickFromTitle("Time trial");
    }

private:
    std::string realHome_ = std::getenv("HOME") != nullptr ? std::getenv("HOME") : "";
};

TEST_F(SharingMenus, ACopiedTrackIsPastedSelectedAndRaced) {
    const auto file = home_.write("hairpin/levels/dash.toml", kShortStage);
    road::Diagnostics diagnostics;
    const std::uint64_t hash = content::loadLevel(file, diagnostics)->road.hash;
    openTracks();
    press({Key::Up});
    pressWithControl(Key::C);
    const std::string code = app_->clipboard->read();
    std::filesystem::remove(file);

    openTracks();

    app_->clipboard->write(code.substr(0, 40));
    pressWithControl(Key::V);
    expectNotice("cut off");
    app_->clipboard->write(code);
    pressWithControl(Key::V);
    expectNotice("Dash is now among your tracks");
    press({Key::Down, Key::Tab});
    expectFits();
    pick("Paste a code");
    settle();
    expectNotice("already");
    EXPECT_EQ(page().menu().rows().size(), 1U) << "among the imported";
    EXPECT_EQ(selected().label, "Dash");
    press({Key::Enter, Key::Enter});
    EXPECT_EQ(race().scene->road().hash, hash);
}

TEST_F(SharingMenus, ATrackWithArtIsSavedAsAPackAndInstalledFromDownloads) {
    testing::writeThemedTrack(home_, "hairpin/levels");
    openTracks();
    press({Key::Up});
    app_->clipboard->write("kept");
    pressWithControl(Key::C);
    expectNotice("share it as a pack");
    EXPECT_EQ(app_->clipboard->read(), "kept");
    press({Key::Tab});
    pick("Save as a pack");
    home_.write("Téléchargements/gift.hairpin", home_.read("hairpin/packs/dash.hairpin"));
    std::filesystem::remove_all(home_.path() / "hairpin/levels");

    openTracks();
    pushButton(3);
    pick("Install gift.hairpin");
    settle();
    press({Key::Enter, Key::Enter});
    EXPECT_TRUE(race().scene->theme->kinds.contains("totem"));
}

TEST_F(SharingMenus, ACupIsPackedFromItsListAndListedWhenDropped) {
    home_.write("hairpin/levels/club/dash.toml", kShortStage);
    home_.write("hairpin/levels/club/cup.toml", "name = 'Club'\nraces = ['dash']");
    pickFromTitle("Cups");
    press({Key::Up, Key::Up, Key::Tab});
    pick("Save as a pack");
    std::filesystem::remove_all(home_.path() / "hairpin/levels");
    home_.write("hairpin/levels/cup.hairpin", home_.read("hairpin/packs/cup.hairpin"));
    launch();
    pickFromTitle("Cups");
    press({Key::Up, Key::Up});
    EXPECT_EQ(selected().label, "Club");
    EXPECT_TRUE(selected().enabled);
}

}  // namespace
}  // namespace hairpin::screens
