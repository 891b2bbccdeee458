#pragma once

#include "game/input/rebinding.hpp"
#include "game/screens/options/options_page.hpp"

namespace hairpin::screens {

std::string deviceTitle(input::Device device);

/// A table of the actions, with what one device has bound to each.
class BindingsPage : public OptionsPage {
public:
    BindingsPage(App& owner, Background background, input::Device device, const input::PadModel* pad = nullptr);

    void update(double seconds) override;

private:
    std::vector<ui::MenuRow> rows() override;
    bool intercept(const input::Event& event) override;
    ui::MenuOutcome answer(input::MenuKey key) override;
    std::optional<input::MenuKey> point(gfx::Point pixel) override;
    void drawPage(ui::Canvas& canvas) override;

    input::BindingPlace place() const { return {device_, static_cast<input::Action>(menu_.selected()), column_, pad_}; }
    bool onResetRow() const { return static_cast<int>(menu_.selected()) == actionCountOf(device_); }
    bool listening() const { return secondsToListen_ > 0; }
    void listenTo(const input::Event& event);
    void stopListening(audio::Cue cue);
    void conclude(const input::RebindResult& result);
    void askOrReset();
    void drawPlaces(ui::Canvas& canvas, gfx::Rect area) const;
    void drawPlace(ui::Canvas& canvas, gfx::Rect box, input::BindingPlace where) const;
    void drawPrompt(ui::Canvas& canvas) const;

    input::Device device_;
    const input::PadModel* pad_;
    int column_ = 0;
    gfx::Rect placesInPixels_;
    double secondsToListen_ = 0;
    bool askedAboutReset_ = false;
    std::string message_;  ///< what the last change did besides
    std::optional<input::BindingPlace> displaced_;
};

}  // namespace hairpin::screens
