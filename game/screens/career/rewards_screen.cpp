#include "game/screens/career/rewards_screen.hpp"

#include <fmt/format.h>
#include "game/career/wardrobe.hpp"
#include "game/screens/menus/preview.hpp"
#include "game/screens/menus/turntable.hpp"
#include "game/ui/label.hpp"
#include "game/ui/page.hpp"
#include "game/ui/star.hpp"
#include "road/math/random.hpp"

namespace hairpin::screens {
namespace {

/// A little landscape under that sky.
void drawSkySample(ui::Canvas& canvas, gfx::Rect frame, career::Sky sky, double seconds) {
    constexpr std::array<std::array<std::uint32_t, 3>, 3> kColors{
        {{0x2f8ff0, 0xbfe6ff, 0x4aa850}, {0x5a3a9c, 0xffa04a, 0x6b3a58}, {0x070a24, 0x27306b, 0x10182c}}};
    const auto color = [&](std::size_t part) {
        return mix(gfx::rgb(kColors[static_cast<std::size_t>(sky.time)][part]),
                   gfx::rgb(sky.time == road::TimeOfDay::Night ? 0x20243c : 0xb4bccc),
                   sky.weather == road::Weather::Clear ? 0.0F : 0.65F);
    };
    const auto at = [&](float across, float down) {
        return gfx::Point{frame.left + across * frame.width, frame.top + down * frame.height};
    };
    canvas.rect({frame.left - 5, frame.top - 5, frame.width + 10, frame.height + 10}, gfx::kWhite);
    canvas.rect(frame, color(0), color(1));
    if (sky.weather == road::Weather::Clear) canvas.disc(at(0.68F, 0.42F), 0.11F * frame.height, gfx::rgb(0xfff2c0));
    for (const float peak : {0.2F, 0.48F, 0.8F})
        canvas.triangle(at(peak - 0.2F, 0.72F), at(peak, 0.3F + 0.3F * peak), at(peak + 0.2F, 0.72F),
                        mix(color(2), color(1), 0.45F));
    canvas.rect({frame.left, at(0, 0.72F).y, frame.width, 0.28F * frame.height}, color(2));
    canvas.triangle(at(0.5F, 0.72F), at(0.22F, 1), at(0.78F, 1), shaded(color(2), -0.45F));
    if (sky.weather == road::Weather::Fog) canvas.rect(frame, faded(gfx::kWhite, 0.15F), faded(gfx::kWhite, 0.7F));
    road::Random random(1);
    const bool rain = sky.weather == road::Weather::Rain;
    for (int drop = 0; drop < 90 && (rain || sky.weather == road::Weather::Snow); ++drop) {
        const gfx::Point place =
            at(static_cast<float>(random.between(0.02, 0.98)),
               static_cast<float>(0.92 * std::fmod(random.unit() + seconds * (rain ? 1.3 : 0.2), 1)));
        canvas.stroke(std::array{place, place + gfx::Point{-2, rain ? 16.0F : 3.0F}}, rain ? 1.5F : 4,
                      faded(gfx::kWhite, 0.8F));
    }
}

class RewardsScreen : public MenuScreen {
public:
    RewardsScreen(App& app, Background background) : MenuScreen(app, std::move(background)) {
        menu_.rowHeight = 42;
        refresh();
        menu_.select(
            std::ranges::count_if(career::allRewards(), [this](const career::Reward& each) { return isWon(each); }));
    }

private:
    bool isWon(const career::Reward& reward) const { return reward.stars <= wardrobe_.stars(); }

    std::vector<ui::MenuRow> rows() final {
        constexpr std::array<const char*, 4> kUses{"Choose it before any race.", "Choose it in the garage.",
                                                   "Choose it in the garage.",
                                                   "Choose it beside the list of tracks, for any of them."};
        std::vector<ui::MenuRow> all;
        for (const career::Reward& reward : career::allRewards()) {
            const int lacking = reward.stars - wardrobe_.stars();
            all.push_back({.label = std::string(reward.title()),
                           .value = isWon(reward) ? "Won" : fmt::format("{} stars", reward.stars),
                           .help = isWon(reward) ? kUses.at(reward.prize.index())
                                                 : fmt::format("Win {} more star{} in the career.", lacking,
                                                               lacking == 1 ? "" : "s"),
                           .enabled = isWon(reward)});
        }
        return all;
    }

    void drawPage(ui::Canvas& canvas) override {
        const career::Reward& reward = career::allRewards()[menu_.selected()];
        ui::dimBackdrop(canvas, 0.4F);
        const gfx::Rect room = drawList(canvas, "REWARDS", 380);
        const float width = canvas.text(ui::Label("{}", wardrobe_.stars()), {room.right(), 72},
                                        {.size = 52, .align = gfx::Align::Right});
        ui::drawStar(canvas, {room.right() - width - 32, 54}, 20, true);
        canvas.text(titled(reward.kind()), {room.centre().x, room.top + 24},
                    {.size = 24, .color = ui::kCool, .align = gfx::Align::Centre});
        canvas.text(reward.title(), {room.centre().x, room.top + 80},
                    {.size = 56, .align = gfx::Align::Centre, .maxWidth = room.width});
        if (const auto* sky = std::get_if<career::Sky>(&reward.prize))
            return drawSkySample(canvas, {room.centre().x - 220, room.top + 150, 440, 270}, *sky, age());
        const auto* car = std::get_if<career::PrizeCar>(&reward.prize);
        modes::Entrant model =
            wardrobe_.dressed(modes::playerEntrant({}, car != nullptr ? car->id : app_.profile.settings.car));
        if (const auto* paint = std::get_if<career::Paint>(&reward.prize)) model.paint = paint->color;
        if (const auto* livery = std::get_if<content::Livery>(&reward.prize)) model.livery = *livery;
        drawOnTurntable(canvas, room, app_.garage, model, age(),
                        car != nullptr && !isWon(reward) ? OnTurntable::Shadow : OnTurntable::Car);
    }

    career::Wardrobe wardrobe_{app_.profile};
};

}  // namespace

void openRewards(App& app, Background background) {
    app.push(std::make_unique<RewardsScreen>(app, std::move(background)));
}

}  // namespace hairpin::screens
