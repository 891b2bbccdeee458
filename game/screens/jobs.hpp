#pragma once

#include <chrono>
#include <future>
#include <vector>

namespace hairpin::screens {

template <typename Result>
bool isReady(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Slow work, off the main thread. Unlike std::async's, its futures can be dropped without waiting, so a screen can
/// close at once; the work must therefore own what it uses. Destroying the Jobs waits for them all.
class Jobs {
public:
    template <typename Work>
    auto start(Work work) {
        std::packaged_task<decltype(work())()> task(std::move(work));
        auto result = task.get_future();
        std::erase_if(running_, isReady<void>);
        running_.push_back(std::async(std::launch::async, std::move(task)));
        return result;
    }

    /// Waits until all that has been started is done.
    void finish() { running_.clear(); }

private:
    std::vector<std::future<void>> running_;
};

}  // namespace hairpin::screens
