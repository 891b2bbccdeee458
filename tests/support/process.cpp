#include "tests/support/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

#include "tests/support/project_paths.hpp"

namespace hairpin::testing {

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    std::vector<std::string> words{"env"};
    words.insert(words.end(), environment.begin(), environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) arguments.push_back(word.data());
    arguments.push_back(nullptr);
    const std::string outputFile = capture_.write("output", "").string();
    const std::string errorFile = capture_.write("errors", "").string();

    id_ = fork();
    if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
    if (id_ == 0) {
        dup2(open(outputFile.c_str(), O_WRONLY), STDOUT_FILENO);
        dup2(open(errorFile.c_str(), O_WRONLY), STDERR_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    if (!running()) return;
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

bool Process::running() {
    int status = 0;
    if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return !status_;
}

int Process::wait() {
    while (!eventually([this] { return !running(); })) kill(id_, SIGKILL);
    return status_.value_or(-1);
}

Outcome run(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
    Process process(command, environment);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

std::vector<std::string> userFoldersIn(const ScratchFolder& home) {
    return {"XDG_DATA_HOME=" + (home.path() / "data").string(), "XDG_CONFIG_HOME=" + (home.path() / "config").string(),
            "XDG_CACHE_HOME=" + (home.path() / "cache").string()};
}

Outcome runHairpin(std::vector<std::string> arguments, const std::vector<std::string>& environment) {
    const ScratchFolder home;
    std::vector<std::string> settings = userFoldersIn(home);
    settings.emplace_back("DISPLAY=");
    settings.insert(settings.end(), environment.begin(), environment.end());
    arguments.insert(arguments.begin(), gameExecutable().string());
    return run(arguments, settings);
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

}  // namespace hairpin::testing
