#pragma once

#include <fstream>
#include <optional>
#include <string_view>

#include "game/cli/output_file.hpp"
#include "game/modes/contest.hpp"
#include "game/replay/replay.hpp"

namespace hairpin::cli {

/// `play --record`: keeps the latest race that was finished, or while there is none the longest go.
class BestRecording {
public:
    explicit BestRecording(OutputFile file) : file_(std::move(file)) {}

    /// `replay` is nothing if the go could not be recorded.
    void offer(const std::optional<replay::Replay>& replay, bool finished);
    /// Whether the file holds what it should. If not, standard error says why.
    bool close() const;

private:
    OutputFile file_;
    int ticks_ = 0;
    bool finished_ = false;
    bool failed_ = false;
};

/// `play --telemetry`: what the first player's car is doing, a row at a time, for other programs to follow.
class Telemetry {
public:
    static constexpr std::string_view kHeader = "time,lap,distance,offset,speed,steer,throttle,brake,road,state\n";

    explicit Telemetry(OutputFile file) : file_(std::move(file)) {}

    /// `state` is a word for what the game is doing. An earlier file stands until the first row.
    void write(const modes::Contest& contest, std::string_view state);
    /// Whether every row was written. If not, standard error says so.
    bool close() const;

private:
    OutputFile file_;
    std::optional<std::ofstream> out_;
};

}  // namespace hairpin::cli
