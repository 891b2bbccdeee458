#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace hairpin::save {

/// Does jobs in order on one thread, which starts with the first. It finishes them all before it is destroyed.
class Worker {
public:
    Worker() = default;
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// A job with a topic takes the place of one on the same topic that is still waiting. It must not throw.
    void post(std::function<void()> work, std::string topic = {});
    /// Waits until there is nothing left to do.
    void flush();

private:
    struct Job {
        std::function<void()> work;
        std::string topic;
    };

    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job> waiting_;
    bool busy_ = false;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace hairpin::save
