#include "game/screens/network/lobby_parts.hpp"

#include "game/content/car_catalog.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {
namespace {

void drawLobbyPlayer(ui::Canvas& canvas, gfx::Rect row, const net::LobbyPlayer& player, bool you) {
    const float baseline = row.centre().y + 9;
    const gfx::Rect badge{row.right() - 132, row.top + 9, 118, row.height - 18};
    const float room = badge.left - row.left - 60;
    canvas.slab(row, faded(ui::kInk, 0.88F));
    canvas.slab({row.left + 14, badge.top, 18, badge.height}, gfx::rgb(player.paint));
    canvas.text(player.name, {row.left + 48, baseline},
                {.size = 27, .color = you ? ui::kAccent : gfx::kWhite, .outlined = false, .maxWidth = 0.56F * room});
    canvas.text(
        content::carName(player.car), {row.left + 48 + 0.58F * room, baseline - 1},
        {.size = 20, .color = ui::kMuted, .face = gfx::Face::Body, .outlined = false, .maxWidth = 0.42F * room});
    canvas.slab(badge, player.ready ? ui::kGood : faded(ui::kMuted, 0.15F));
    canvas.text(
        player.ready ? "READY" : "NOT READY", {badge.centre().x, baseline - 2},
        {.size = 19, .color = player.ready ? ui::kInk : ui::kMuted, .align = gfx::Align::Centre, .outlined = false});
}

}  // namespace

ui::MenuRow readyRow(net::Client& client, std::string label) {
    const bool ready = client.lobby().players.at(client.lobby().you).ready;
    return {.label = std::move(label),
            .value = ready ? "Yes" : "No",
            .help = "The race starts when everyone is ready.",
            .onAdjust = [&client, ready](int /*direction*/) { client.setReady(!ready); }};
}

ui::MenuRow keepRow(const net::Client& client, Sharer& sharer) {
    return {.label = "Keep the track",
            .help = client.lacksTheme() ? "Adds it to your levels, as you see it here."
                                        : "Adds it to your levels, with its theme.",
            .onAccept = [&sharer, level = client.level()] { sharer.keep(level); }};
}

std::string lobbyStatus(const net::Lobby& lobby) {
    if (lobby.racing) return "A race is under way. You are in the next.";
    const auto missing = lobby.playersNeeded - std::ssize(lobby.players);
    if (missing > 0) return fmt::format("Waiting for {} more player{}", missing, missing == 1 ? "" : "s");
    const auto ready = std::count_if(lobby.players.begin(), lobby.players.end(),
                                     [](const net::LobbyPlayer& player) { return player.ready; });
    const std::string count = fmt::format("{} of {} ready", ready, lobby.players.size());
    return lobby.secondsToStart > 0 ? fmt::format("{}. Starts in {}", count, lobby.secondsToStart) : count;
}

void drawRoster(ui::Canvas& canvas, gfx::Rect area, const net::Lobby& lobby) {
    const float pitch = area.height / net::kMaxPlayers;
    for (int seat = 0; seat < std::min(lobby.capacity, net::kMaxPlayers); ++seat) {
        const gfx::Rect row{area.left, area.top + pitch * static_cast<float>(seat), area.width, pitch - 6};
        if (seat < std::ssize(lobby.players)) {
            drawLobbyPlayer(canvas, row, lobby.players[seat], seat == lobby.you);
            continue;
        }
        canvas.slab(row, faded(ui::kInk, 0.45F));
        canvas.text("Free seat", {row.left + 48, row.centre().y + 7},
                    {.size = 20, .color = faded(ui::kMuted, 0.5F), .face = gfx::Face::Body, .outlined = false});
    }
}

gfx::Rect drawMessage(ui::Canvas& canvas, std::string_view message, gfx::Color edge) {
    constexpr float kWidth = 680;
    constexpr float kPadding = 36;
    const gfx::TextStyle style{
        .size = 28, .face = gfx::Face::Body, .outlined = false, .maxWidth = kWidth - 2 * kPadding};
    const gfx::Rect card{(canvas.width() - kWidth) / 2, 0.32F * canvas.height(), kWidth,
                         canvas.paragraphHeight(message, style) + 2 * kPadding};
    ui::drawPanel(canvas, card, edge);
    canvas.paragraph(message, {card.left + kPadding, card.top + kPadding + style.size}, style);
    return {card.left, card.bottom() + 20, kWidth, 160};
}

void drawLinkFigures(ui::Canvas& canvas, const net::Client& client) {
    constexpr float kPitch = 25;
    const net::Figures figures = client.figures();
    const gfx::Rect card{24, 250, 290, 250};
    ui::drawPanel(canvas, card);
    canvas.text(net::kSmoothingNames.at(static_cast<std::size_t>(client.smoothing())), {card.left + 14, card.top + 34},
                {.size = 24, .color = ui::kAccent, .outlined = false});
    float baseline = card.top + 64;
    const auto line = [&](std::string_view caption, std::string_view value) {
        canvas.text(caption, {card.left + 14, baseline},
                    {.size = 18, .color = ui::kMuted, .face = gfx::Face::Body, .outlined = false});
        canvas.text(value, {card.right() - 14, baseline},
                    {.size = 18, .align = gfx::Align::Right, .face = gfx::Face::Body, .outlined = false});
        baseline += kPitch;
    };
    line("Ping", ui::Label("{:.0f} ms", 1000 * figures.pingSeconds));
    line("Loss", ui::Label("{:.1f}%", 100 * figures.loss));
    line("Error of other cars", ui::Label("{:.1f} cm", 100 * figures.errorMetres));
    line("Correction of yours", ui::Label("{:.1f} cm", 100 * figures.correctionMetres));
    line("Display delay", ui::Label("{:.0f} ms", 1000 * figures.delaySeconds));
    line("Received", ui::Label("{:.1f} kB/s", figures.bytesPerSecond / 1000));
    baseline += 12;
    line("F4  Next method", "F3  Hide");
}

}  // namespace hairpin::screens
