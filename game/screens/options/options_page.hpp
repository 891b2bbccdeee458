#pragma once

#include "game/screens/menu_screen.hpp"
#include "game/ui/page.hpp"

namespace hairpin::screens {

/// What the screens of the options share. Their background stands still, so that they come to rest between keys.
class OptionsPage : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void handle(const input::Event& event) final;
    void resumed() final;
    bool still() const final;
    bool stopsClock() const final { return true; }

protected:
    /// More than for other pages, since these are full of small lettering.
    static constexpr float kDimming = 0.78F;

    /// A first look at each event. True keeps it from being a menu key as well.
    virtual bool intercept(const input::Event& /*event*/) { return false; }
    virtual ui::MenuOutcome answer(input::MenuKey key) = 0;

    save::Settings& settings() const { return app_.profile.settings; }
    /// Keeps the picture moving for a moment longer.
    void wake() { wokenAt_ = age(); }

private:
    ui::MenuOutcome press(input::MenuKey key) final;

    double wokenAt_ = 0;
};

}  // namespace hairpin::screens
