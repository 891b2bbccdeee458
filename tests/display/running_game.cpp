#include "tests/display/running_game.hpp"

#include <sstream>
#include <stdexcept>

#include "tests/support/project_paths.hpp"

namespace hairpin::testing {
namespace {

constexpr const char* kTelemetryFile = "telemetry.csv";

std::vector<std::string> gameCommand(const ScratchFolder& home, std::vector<std::string> arguments) {
    if (!arguments.empty() && arguments.front() == "play") {
        arguments.insert(arguments.end(),
                         {"--telemetry", home.write(kTelemetryFile, "").string(), "--size", "640x360"});
    }
    arguments.insert(arguments.begin(), gameExecutable().string());
    return arguments;
}

std::vector<std::string> gameEnvironment(const ScratchFolder& home, const std::vector<std::string>& audio) {
    std::vector<std::string> settings = userFoldersIn(home);
    settings.insert(settings.end(), audio.begin(), audio.end());
    return settings;
}

CarReport parseReport(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell);
    const auto number = [&](std::size_t column) { return std::stod(cells.at(column)); };
    return {number(0), number(2), number(3), number(4), number(6), cells.at(8), cells.at(9)};
}

}  // namespace

RunningGame::RunningGame(const ScratchFolder& home, std::vector<std::string> arguments,
                         const std::vector<std::string>& audio)
    : home_(home), process_(gameCommand(home, std::move(arguments)), gameEnvironment(home, audio)) {
    // With no window manager, nothing else gives a new window the focus.
    const bool focused = eventually([this] {
        if (!process_.running()) return true;
        std::istringstream(tool({"search", "--onlyvisible", "--name", "^Hairpin$"})) >> window_;
        return !window_.empty() && run({"xdotool", "windowfocus", window_}).status == 0;
    });
    if (!focused || !process_.running()) throw std::runtime_error("the game opened no window: " + process_.errors());
}

RunningGame::~RunningGame() {
    for (const std::string& key : held_) tool({"keyup", key});
}

std::string RunningGame::tool(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "xdotool");
    return run(arguments).output;
}

void RunningGame::hold(const std::string& key) {
    held_.push_back(key);
    tool({"keydown", key});
}

void RunningGame::release(const std::string& key) {
    std::erase(held_, key);
    tool({"keyup", key});
}

void RunningGame::press(const std::string& key) {
    hold(key);
    release(key);
}

void RunningGame::loseFocus() {
    std::string root;
    std::istringstream(tool({"search", "--maxdepth", "0", "--name", ""})) >> root;
    tool({"mousemove", "0", "0", "windowfocus", root});
}

std::vector<CarReport> RunningGame::reports() const {
    std::vector<CarReport> all;
    std::istringstream lines(home_.read(kTelemetryFile));
    std::string line;
    std::getline(lines, line);
    // A line that is still being written has no end yet.
    while (std::getline(lines, line) && !lines.eof()) all.push_back(parseReport(line));
    return all;
}

CarReport RunningGame::waitFor(const std::function<bool(const CarReport&)>& condition) {
    CarReport latest;
    bool met = false;
    eventually([&] {
        const std::vector<CarReport> all = reports();
        if (!all.empty()) met = condition(latest = all.back());
        return met || !process_.running();
    });
    if (!met) throw std::runtime_error("it never happened; the game is " + latest.state + " " + process_.errors());
    return latest;
}

}  // namespace hairpin::testing
