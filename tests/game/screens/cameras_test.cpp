#include <gtest/gtest.h>

#include "game/screens/local_drivers.hpp"
#include "game/screens/replay_screen.hpp"
#include "tests/game/replay/recordings.hpp"
#include "tests/support/events.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::screens {
namespace {

using content::CameraKind;
using input::Key;

class Cameras : public ::testing::Test {
protected:
    CameraKind saved() {
        app.settingsChanged();
        app.profile.flush();
        return save::Profile(home.path(), home.path()).settings.camera;
    }

    testing::ScratchFolder home;
    App app{save::Profile(home.path(), home.path())};
};

TEST_F(Cameras, TheKeyCyclesThemWithANoticeAndIsRemembered) {
    LocalDrivers drivers(app, 1);
    for (const CameraKind kind : {CameraKind::Far, CameraKind::Bumper, CameraKind::Chase, CameraKind::Far}) {
        drivers.handle(testing::keyDown(Key::C));
        EXPECT_EQ(drivers.views()[0].camera, kind);
    }
    EXPECT_EQ(app.notices.textOn("camera"), "Camera: far");
    EXPECT_EQ(saved(), CameraKind::Far);
}

TEST_F(Cameras, OneForTheRunIsNotSavedUntilThePlayerChooses) {
    app.cameraForThisRun = CameraKind::Far;
    LocalDrivers drivers(app, 1);
    EXPECT_EQ(drivers.views()[0].camera, CameraKind::Far);
    EXPECT_EQ(saved(), CameraKind::Chase);
    drivers.handle(testing::buttonDown(input::kPadRightStick, 2));
    EXPECT_EQ(drivers.views()[0].camera, CameraKind::Bumper);
    EXPECT_EQ(saved(), CameraKind::Bumper);
}

TEST_F(Cameras, InSplitScreenAPadWorksItsOwnAndAKeyEveryones) {
    LocalDrivers drivers(app, 2);
    drivers.handle(testing::buttonDown(input::kPadRightStick, 1));
    drivers.handle(testing::buttonDown(input::kPadLeftStick, 1));
    EXPECT_EQ(drivers.views()[0], (RaceView{CameraKind::Chase, false}));
    EXPECT_EQ(drivers.views()[1], (RaceView{CameraKind::Far, true}));
    EXPECT_EQ(saved(), CameraKind::Chase);
    drivers.handle(testing::buttonUp(input::kPadLeftStick, 1));
    EXPECT_FALSE(drivers.views()[1].lookingBack);

    drivers.handle(testing::keyDown(Key::C));
    drivers.handle(testing::keyDown(Key::C));
    drivers.handle(testing::keyDown(Key::V));
    for (const int seat : {0, 1}) EXPECT_EQ(drivers.views()[seat], (RaceView{CameraKind::Bumper, true}));
}

TEST_F(Cameras, AReplayStartsOnTelevisionAndCyclesThroughAllFour) {
    watchReplay(app, testing::Recording().runTo(10));
    for (const std::string name : {"chase", "far", "bumper", "television", "chase", "far"}) {
        app.handle(testing::keyDown(Key::C));
        EXPECT_EQ(app.notices.textOn("camera"), "Camera: " + name);
    }
    EXPECT_EQ(saved(), CameraKind::Chase);
}

}  // namespace
}  // namespace hairpin::screens
