#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/scratch_folder.hpp"

namespace hairpin::testing {

/// A running program whose output is captured. It is killed if it outlives the test.
class Process {
public:
    /// `environment` holds NAME=value settings on top of the test's own.
    explicit Process(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    pid_t id() const { return id_; }
    bool running();
    /// The exit status, or 128 plus the signal that ended it. Kills a program that hangs.
    int wait();
    std::string output() const { return capture_.read("output"); }
    std::string errors() const { return capture_.read("errors"); }

private:
    ScratchFolder capture_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

struct Outcome {
    int status = 0;
    std::string output;
    std::string errors;
};

Outcome run(const std::vector<std::string>& command, const std::vector<std::string>& environment = {});

/// Settings that keep the game's user data and settings inside `home`.
std::vector<std::string> userFoldersIn(const ScratchFolder& home);

/// Runs the built game with no display and empty user folders, unless `environment` says otherwise.
Outcome runHairpin(std::vector<std::string> arguments, const std::vector<std::string>& environment = {});

/// Polls until the condition holds. The generous deadline only turns a hang into a failure.
bool eventually(const std::function<bool()>& condition);

}  // namespace hairpin::testing
