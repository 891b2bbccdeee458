#pragma once

#include <functional>

#include "game/input/menu_reader.hpp"
#include "game/screens/app.hpp"
#include "game/ui/menu.hpp"

namespace hairpin::screens {

/// Paints whatever is behind a page. It may be empty.
using Background = std::function<void(gfx::DrawList&)>;

/// A page worked by the menu keys or the mouse, with their sounds. The shortest page gives its rows and calls
/// drawList().
class MenuScreen : public Screen {
public:
    MenuScreen(App& app, Background background) : app_(app), background_(std::move(background)) {}

    void handle(const input::Event& event) override;
    void update(double seconds) override;
    void draw(gfx::DrawList& list) override;
    void resumed() override;

    const ui::Menu& menu() const { return menu_; }

protected:
    /// The rows as they are now. Called before the page is first used, after each key, and on coming back to it.
    virtual std::vector<ui::MenuRow> rows() = 0;
    /// Draws over the background, which is not dimmed unless the page does so.
    virtual void drawPage(ui::Canvas& canvas) = 0;
    /// Hands the key to the menu.
    virtual ui::MenuOutcome press(input::MenuKey key) { return menu_.handle(key); }
    /// Turns to whatever is under the mouse, and says what a click on it stands for.
    virtual std::optional<input::MenuKey> point(gfx::Point pixel);
    /// Closes the page.
    virtual void back() { app_.pop(); }

    /// For when the rows have changed for another reason.
    void refresh();
    /// A whole page: dimmed background, heading, the menu at the left, help and hints. Returns the room at the right.
    gfx::Rect drawList(ui::Canvas& canvas, std::string_view title, float menuWidth = 560);
    /// The selected row's help, and the keys that work on it.
    void drawFooter(ui::Canvas& canvas, std::string_view accept = "Select", std::string_view leave = "Back");
    /// Since the page opened, in seconds.
    double age() const { return age_; }

    App& app_;
    Background background_;
    ui::Menu menu_;
    input::MenuReader reader_;

private:
    void handleMouse(const input::Event& event);
    void act(std::optional<input::MenuKey> key);

    bool filled_ = false;
    double age_ = 0;
};

}  // namespace hairpin::screens
