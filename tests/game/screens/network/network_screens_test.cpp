#include <gtest/gtest.h>

#include <thread>

#include "game/net/sockets.hpp"
#include "game/screens/network/lobby_screen.hpp"
#include "game/screens/network/setup_pages.hpp"
#include "game/screens/sharing/sharer.hpp"
#include "tests/support/events.hpp"
#include "tests/support/own_theme.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/scratch_folder.hpp"

namespace hairpin::screens {
namespace {

using input::Key;

/// A server on a loopback port, and one player's screens.
class NetworkScreens : public ::testing::Test {
protected:
    void serve() {
        const net::ServerOptions options{.playersNeeded = 1, .rivals = 0, .onResults = [this](const auto& contest) {
                                             finishes += contest.race().carSlots[0].finished ? 1 : 0;
                                         }};
        server.emplace(std::move(listener.transport), scene->level, options);
    }

    void run(int frames) {
        constexpr double kFrame = 0.02;
        for (int frame = 0; frame < frames; ++frame) {
            server->update(kFrame);
            app.update(kFrame);
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        list.reset(640, 360);
        if (app.running()) app.draw(list);
    }

    bool runUntil(const std::function<bool()>& done) {
        for (int round = 0; round < 1000 && !done(); ++round) run(10);
        return done();
    }

    void tap(Key key) {
        app.handle(testing::keyDown(key));
        app.handle(testing::keyUp(key));
    }

    void type(std::string_view words) {
        for (const char each : words) app.handle({.kind = input::EventKind::Text, .text = static_cast<char32_t>(each)});
    }

    testing::ScratchFolder cache;
    std::shared_ptr<const world::Scene> scene = testing::sceneOf(testing::straightTrack(3));
    net::Listener listener = net::listenOn({.port = 0});
    std::optional<net::Server> server;
    int finishes = 0;
    App app;
    gfx::DrawList list;
};

TEST_F(NetworkScreens, APlayerRacesHasARematchAndIsAskedBeforeLeaving) {
    serve();
    openLobby(app, {}, {.port = listener.port}, {.name = "Ada", .cacheFolder = cache.path()});
    // Until the track has loaded, there is no row for this key to change.
    ASSERT_TRUE(runUntil([&] {
        tap(Key::Right);
        return server->contest() != nullptr;
    }));
    run(10);
    EXPECT_EQ(server->contest()->config().grid.at(0).name, "Ada");
    tap(Key::F3);
    app.handle(testing::keyDown(Key::Up));
    ASSERT_TRUE(runUntil([&] { return finishes == 1; }));
    app.handle(testing::keyUp(Key::Up));

    run(100);
    ASSERT_EQ(server->contest(), nullptr);
    tap(Key::Enter);
    ASSERT_TRUE(runUntil([&] { return server->contest() != nullptr; }));
    run(10);

    tap(Key::Escape);
    run(400);
    ASSERT_EQ(server->playerCount(), 1) << "the client must be kept alive under the question";
    tap(Key::Down);
    tap(Key::Enter);
    EXPECT_FALSE(app.running());
    EXPECT_TRUE(runUntil([&] { return server->playerCount() == 0; }));
}

TEST_F(NetworkScreens, JoinRefusesABadAddressAndRemembersAGoodOne) {
    const std::string address = net::Address{.port = listener.port}.text();
    openJoin(app, {});
    type(address + ":");
    tap(Key::Enter);
    EXPECT_EQ(app.profile.settings.lastAddress, "");
    tap(Key::Backspace);
    tap(Key::Enter);
    EXPECT_EQ(app.profile.settings.lastAddress, address);
}

TEST_F(NetworkScreens, APastedAddressReplacesTheRememberedOne) {
    const std::string address = net::Address{.port = listener.port}.text();
    app.profile.settings.lastAddress = "127.0.0.1:1";
    openJoin(app, {});
    for (const std::string& text : {" " + address + "\r\n", std::string("see you at eight")}) {
        app.clipboard->write(text);
        app.handle({.kind = input::EventKind::KeyDown, .key = Key::V, .control = true});
    }
    EXPECT_NE(app.notices.textOn("join"), "");
    tap(Key::Enter);
    EXPECT_EQ(app.profile.settings.lastAddress, address);
}

TEST_F(NetworkScreens, AGuestKeepsTheTrackWithItsThemes) {
    const testing::ScratchFolder host;
    const testing::ScratchFolder guest;
    setenv("XDG_DATA_HOME", guest.path().c_str(), 1);
    road::Diagnostics diagnostics;
    scene = world::loadScene(testing::writeThemedTrack(host, ""), diagnostics);
    serve();
    openLobby(app, {}, {.port = listener.port}, {.cacheFolder = cache.path()});
    const ui::Menu& menu = dynamic_cast<const MenuScreen&>(app.top()).menu();
    EXPECT_TRUE(runUntil([&] { return menu.rows().size() > 1; }));
    for (const Key key : {Key::Up, Key::Up, Key::Enter}) tap(key);
    EXPECT_TRUE(runUntil([&] { return !app.notices.textOn(Sharer::kTopic).empty(); }));
    const auto kept = world::loadScene(content::findLevel("Dusk Dash"), diagnostics);
    unsetenv("XDG_DATA_HOME");
    ASSERT_TRUE(kept);
    EXPECT_EQ(kept->road().hash, scene->road().hash);
    EXPECT_TRUE(kept->theme->kinds.contains("totem"));
}

TEST_F(NetworkScreens, HostSaysThatATypedPortIsInUse) {
    openHostPage(app, {scene});
    tap(Key::Down);
    tap(Key::Down);
    for (int digit = 0; digit < 5; ++digit) tap(Key::Backspace);
    type(std::to_string(listener.port));
    tap(Key::Up);
    tap(Key::Up);
    EXPECT_EQ(app.notices.textOn("host"), "");
    tap(Key::Enter);
    EXPECT_NE(app.notices.textOn("host").find("in use"), std::string_view::npos);
}

}  // namespace
}  // namespace hairpin::screens
