#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace hairpin::gfx::raster {

/// Threads that wait to share one job with their caller.
class WorkTeam {
public:
    /// `job` is given the member's number, from 0 for the caller.
    WorkTeam(int members, std::function<void(int)> job);
    ~WorkTeam();

    /// Runs the job on the caller and on each member that wakes before the caller is done, and waits for those.
    void run();

private:
    void serve(int member);

    std::function<void(int)> job_;
    std::mutex mutex_;
    std::condition_variable started_;
    std::condition_variable ended_;
    std::uint64_t round_ = 0;
    bool open_ = false;
    bool dismissed_ = false;
    int working_ = 0;
    std::vector<std::thread> threads_;
};

}  // namespace hairpin::gfx::raster
