#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tests/support/process.hpp"

namespace hairpin::testing {

/// One row of `play --telemetry`.
struct CarReport {
    double time = 0;
    double distance = 0;
    double offset = 0;
    double speed = 0;
    double throttle = 0;
    std::string road;
    std::string state;
};

/// The real game in a real window, with the keyboard's focus.
class RunningGame {
public:
    /// User data and settings are kept in `home`, and the telemetry of `play` is written there.
    /// Its sound goes nowhere unless `audio` holds other settings for OpenAL.
    RunningGame(const ScratchFolder& home, std::vector<std::string> arguments,
                const std::vector<std::string>& audio = {"ALSOFT_DRIVERS=null"});
    ~RunningGame();

    /// Keys are named as for xdotool.
    void hold(const std::string& key);
    void release(const std::string& key);
    void press(const std::string& key);
    void loseFocus();
    /// Runs xdotool.
    static std::string tool(std::vector<std::string> arguments);

    /// Waits until the car's latest report meets the condition, and returns it. Throws if the game ends or hangs.
    CarReport waitFor(const std::function<bool(const CarReport&)>& condition);
    std::vector<CarReport> reports() const;

    Process& process() { return process_; }
    const std::string& window() const { return window_; }

private:
    const ScratchFolder& home_;
    Process process_;
    std::string window_;
    std::vector<std::string> held_;
};

}  // namespace hairpin::testing
