#include "game/screens/sharing/share_screen.hpp"

#include "game/screens/sharing/sharer.hpp"
#include "game/share/find_packs.hpp"
#include "game/ui/page.hpp"
#include "road/text/strings.hpp"

namespace hairpin::screens {
namespace {

class ShareScreen : public MenuScreen {
public:
    ShareScreen(App& app, Background background, ShareSubject subject, OnInstalled onInstalled)
        : MenuScreen(app, std::move(background)),
          subject_(std::move(subject)),
          onInstalled_(std::move(onInstalled)),
          sharer_(app),
          search_(app.jobs.start(share::findPacks)) {}

    void handle(const input::Event& event) override {
        sharer_.handleShortcut(event, subject_.isTrack ? subject_.file : "");
        MenuScreen::handle(event);
    }

    void update(double seconds) override {
        if (isReady(search_)) {
            packs_ = search_.get();
            refresh();
        }
        if (const std::optional<share::Installed> installed = sharer_.poll()) {
            app_.pop();
            return onInstalled_(*installed);
        }
        MenuScreen::update(seconds);
    }

private:
    std::vector<ui::MenuRow> rows() override {
        const bool chosen = !subject_.file.empty();
        std::vector<ui::MenuRow> all{
            {.label = "Copy the code",
             .value = "Ctrl+C",
             .help = subject_.isTrack ? "Puts the track on the clipboard, as text for a chat or a mail."
                                      : "A code holds a single track. Save a pack instead.",
             .onAccept = [this] { sharer_.copyCode(subject_.file); },
             .enabled = chosen && subject_.isTrack},
            {.label = "Paste a code",
             .value = "Ctrl+V",
             .help = "Adds the track on the clipboard to your levels.",
             .onAccept = [this] { sharer_.pasteCode(); }},
            {.label = "Save as a pack",
             .help = "One file to send to a friend, with its themes and art.",
             .onAccept = [this] { sharer_.savePack(subject_.file); },
             .enabled = chosen}};
        for (const std::filesystem::path& pack : packs_) {
            all.push_back({.label = "Install " + road::printable(pack.filename().string()),
                           .help = road::printable(pack.string()),
                           .onAccept = [this, pack] { sharer_.installPack(pack); }});
        }
        if (packs_.empty()) {
            all.push_back(
                {.label = "Install a pack",
                 .value = search_.valid() ? "Looking…" : "None found",
                 .help = "Put the .hairpin file in your home folder, or in Downloads or another folder there.",
                 .enabled = false});
        }
        return all;
    }

    void drawPage(ui::Canvas& canvas) override {
        constexpr float kPadding = 24;
        constexpr std::array<std::pair<const char*, const char*>, 2> kWays{
            {{"A code", "A line of text that holds a track with a built-in theme. Paste it in a chat or a mail."},
             {"A pack",
              "A .hairpin file that holds a track, cup, tour or career with its themes, its art and its author's "
              "ghost. Installing one never replaces anything of yours."}}};
        gfx::Rect card = drawList(canvas, "SHARE", 500);
        const gfx::TextStyle body{
            .size = 20, .face = gfx::Face::Body, .outlined = false, .maxWidth = card.width - 2 * kPadding};
        card.height = 90;
        for (const auto& way : kWays) card.height += 62 + canvas.paragraphHeight(way.second, body);
        ui::drawPanel(canvas, card);
        gfx::Point pen{card.left + kPadding, card.top + 52};
        canvas.text(subject_.name, pen,
                    {.size = 36, .color = ui::kAccent, .outlined = false, .maxWidth = body.maxWidth});
        pen.y += 56;
        for (const auto& [title, words] : kWays) {
            canvas.text(title, pen, {.size = 26, .color = ui::kCool, .outlined = false});
            canvas.paragraph(words, {pen.x, pen.y + 30}, body);
            pen.y += 62 + canvas.paragraphHeight(words, body);
        }
    }

    ShareSubject subject_;
    OnInstalled onInstalled_;
    Sharer sharer_;
    std::future<std::vector<std::filesystem::path>> search_;
    std::vector<std::filesystem::path> packs_;
};

}  // namespace

void openSharing(App& app, Background background, ShareSubject subject, OnInstalled onInstalled) {
    app.push(std::make_unique<ShareScreen>(app, std::move(background), std::move(subject), std::move(onInstalled)));
}

}  // namespace hairpin::screens
