#pragma once

#include <string>
#include <vector>

#include "game/ui/canvas.hpp"

namespace hairpin::ui {

/// Messages for the player, stacked at the top of whatever screen is showing.
class Notices {
public:
    enum class Tone : std::uint8_t { News, Warning, Error };
    static constexpr double kUntilDismissed = 1e9;

    /// Replaces any notice on the same topic. Without `seconds` it stays long enough to be read.
    void show(const std::string& topic, std::string text, Tone tone = Tone::News, double seconds = 0);
    void dismiss(const std::string& topic);
    /// Returns whether the picture has changed.
    bool update(double seconds);
    void draw(Canvas& canvas) const;

    /// What is showing on a topic; empty for nothing.
    std::string_view textOn(std::string_view topic) const;

private:
    struct Notice {
        std::string topic;
        std::string text;
        Tone tone;
        double secondsLeft;
    };
    std::vector<Notice> notices_;
    bool changed_ = false;
};

}  // namespace hairpin::ui
