#include "game/screens/network/setup_pages.hpp"

#include <fmt/format.h>

#include "game/net/sockets.hpp"
#include "game/screens/network/lobby_screen.hpp"
#include "game/ui/minimap.hpp"
#include "game/ui/page.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

constexpr std::size_t kLongestAddress = 260;
constexpr int kDecimal = 10;

/// A page on which letters are typed, so that they don't move about the menu.
class TypingPage : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void handle(const input::Event& event) final {
        using input::Key;
        if (event.pressed(Key::Backspace)) return answer(rubOut());
        if (event.control && event.pressed(Key::V)) return answer(paste(road::trimmed(app_.clipboard->read())));
        if (event.kind == input::EventKind::Text) {
            return answer(event.text <= U'~' && type(static_cast<char>(event.text)));
        }
        const bool writing =
            event.kind == input::EventKind::KeyDown && (event.key <= Key::Z || event.key == Key::Space);
        if (!writing) MenuScreen::handle(event);
    }

protected:
    /// Each says whether it could.
    virtual bool type(char character) = 0;
    virtual bool rubOut() = 0;
    virtual bool paste(std::string_view /*text*/) { return false; }

private:
    void answer(bool done) {
        app_.sound.play(done ? audio::Cue::MenuMove : audio::Cue::MenuError);
        refresh();
    }
};

class HostPage : public TypingPage {
public:
    HostPage(App& app, const TrackChoice& track)
        : TypingPage(app, track.background),
          scene_(track.scene),
          map_(scene_->road()),
          laps_(track.laps),
          rivals_(app.profile.settings.rivals) {}

private:
    static constexpr std::size_t kPortRow = 2;

    bool setPort(int port) {
        if (menu_.selected() != kPortRow || port < 0 || port > net::kHighestPort) return false;
        port_ = port;
        return true;
    }
    bool type(char character) override {
        return road::isDigit(character) && setPort(port_ * kDecimal + (character - '0'));
    }
    bool rubOut() override { return port_ > 0 && setPort(port_ / kDecimal); }

    void start() {
        net::Listener listener = net::listenOn({std::string(open_ ? net::kEveryInterface : net::kLoopback), port_});
        if (!listener.transport) return app_.notices.show("host", listener.problem, ui::Notices::Tone::Error);
        app_.notices.dismiss("host");
        const net::Address own{.port = listener.port};
        const net::ServerOptions options{.rivals = rivals_,
                                         .laps = laps_,
                                         .difficulty = app_.profile.settings.difficulty,
                                         .seed = static_cast<std::uint64_t>(app_.clock() * 1e6)};
        Hosting hosting{std::make_unique<net::BackgroundServer>(std::move(listener.transport), scene_->level, options),
                        scene_,
                        open_ ? fmt::format("Others join at this machine's address, port {}", own.port)
                              : "Others on this machine join at " + own.text()};
        openLobby(app_, background_, own, usualPlayer(app_), std::move(hosting));
    }

    std::vector<ui::MenuRow> rows() override {
        return {
            {.label = "Open the lobby", .help = "Nobody can connect until you do.", .onAccept = [this] { start(); }},
            {.label = "Who may join",
             .value = open_ ? "The network" : "This machine only",
             .help = open_ ? "Anyone who can reach this machine. There is no password, and nothing is encrypted."
                           : "Only other copies of the game on this machine. Change it to race friends elsewhere.",
             .onAdjust = [this](int /*direction*/) { open_ = !open_; }},
            {.label = "Port",
             .value = port_ > 0 ? std::to_string(port_) : "Any free one",
             .help = "The UDP port. Backspace and the digits change it too.",
             .onAdjust = [this](int direction) { setPort(port_ + direction); }},
            {.label = "Laps",
             .value = std::to_string(laps_),
             .help = scene_->road().closed ? "For every race in this lobby." : "A stage is driven once.",
             .onAdjust = [this](int direction) { laps_ = std::clamp(laps_ + direction, 1, road::kMaxLaps); },
             .enabled = scene_->road().closed},
            {.label = "Rivals",
             .value = std::to_string(rivals_),
             .help = "Computer drivers, as far as the players leave room on the grid.",
             .onAdjust = [this](int direction) { rivals_ = ui::cycled(rivals_, direction, sim::kMaxCars); }}};
    }

    void drawPage(ui::Canvas& canvas) override {
        const gfx::Rect card = drawList(canvas, "HOST A RACE");
        ui::drawPanel(canvas, card);
        canvas.text(scene_->level->track.name, {card.left + 24, card.top + 50},
                    {.size = 36, .color = ui::kAccent, .outlined = false, .maxWidth = card.width - 48});
        map_.draw(canvas, {card.left + 36, card.top + 84, card.width - 72, card.height - 120});
    }

    std::shared_ptr<const world::Scene> scene_;
    ui::Minimap map_;
    bool open_ = false;
    int port_ = net::kDefaultPort;
    int laps_;
    int rivals_;
};

class JoinPage : public TypingPage {
public:
    using TypingPage::TypingPage;

private:
    bool type(char character) override {
        if (character == ' ' || address_.size() >= kLongestAddress) return false;
        address_ += character;
        return true;
    }

    bool rubOut() override {
        if (address_.empty()) return false;
        address_.pop_back();
        return true;
    }

    /// An address is pasted whole, so it takes the place of the one that was remembered.
    bool paste(std::string_view text) override {
        app_.notices.dismiss("join");
        if (net::parseAddress(text)) {
            address_ = text;
            return true;
        }
        app_.notices.show("join", "The clipboard holds no address. Copy one as HOST:PORT.", ui::Notices::Tone::Warning);
        return false;
    }

    /// With nothing typed, it is the usual port of this machine.
    std::optional<net::Address> address() const {
        return address_.empty() ? net::Address() : net::parseAddress(address_);
    }

    void connect(const net::Address& server) {
        app_.profile.settings.lastAddress = address_;
        app_.profile.saveSettings();
        openLobby(app_, background_, server, usualPlayer(app_));
    }

    std::vector<ui::MenuRow> rows() override {
        const std::optional<net::Address> server = address();
        return {{.label = "Connect",
                 .help = server ? "Type the host's address, or paste it with Ctrl+V. Nothing that is sent is encrypted."
                                : "Write the address as HOST:PORT, such as " + net::Address().text() + ".",
                 .onAccept = [this, server] { connect(server.value_or(net::Address())); },
                 .enabled = server.has_value()},
                {.label = "Clear", .onAccept = [this] { address_.clear(); }, .enabled = !address_.empty()}};
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kWidth = 760;
        const gfx::Rect field{(canvas.width() - kWidth) / 2, 0.3F * canvas.height(), kWidth, 128};
        ui::dimBackdrop(canvas);
        ui::drawHeading(canvas, "JOIN A RACE");
        ui::drawPanel(canvas, field, address() ? ui::kCool : ui::kHot);
        const gfx::Point pen{field.left + 28, field.top + 98};
        canvas.text("HOST:PORT", {pen.x, field.top + 36}, {.size = 20, .color = ui::kCool, .outlined = false});
        gfx::TextStyle style{.size = 48, .outlined = false, .maxWidth = kWidth - 64};
        const float width = canvas.text(address_, pen, style);
        canvas.slab({pen.x + width + 4, pen.y - 40, 4, 46}, ui::kAccent);
        style.color = faded(ui::kMuted, 0.4F);
        if (address_.empty()) canvas.text(net::Address().text(), {pen.x + 16, pen.y}, style);
        menu_.draw(canvas, {field.left, field.bottom() + 20, kWidth, 160});
        drawFooter(canvas);
    }

    std::string address_ = app_.profile.settings.lastAddress;
};

}  // namespace

void openHostPage(App& app, const TrackChoice& track) {
    app.push(std::make_unique<HostPage>(app, track));
}

void openHost(App& app, Background background) {
    chooseTrack(app, std::move(background), modes::Mode::Race,
                [&app](const TrackChoice& track) { openHostPage(app, track); });
}

void openJoin(App& app, Background background) {
    app.push(std::make_unique<JoinPage>(app, std::move(background)));
}

}  // namespace hairpin::screens
