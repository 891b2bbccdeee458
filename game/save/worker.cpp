#include "game/save/worker.hpp"

namespace hairpin::save {

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    if (thread_.joinable()) thread_.join();
}

void Worker::post(std::function<void()> work, std::string topic) {
    {
        const std::scoped_lock lock(mutex_);
        if (!topic.empty()) std::erase_if(waiting_, [&](const Job& job) { return job.topic == topic; });
        waiting_.push_back({std::move(work), std::move(topic)});
        if (!thread_.joinable()) thread_ = std::thread([this] { run(); });
    }
    changed_.notify_all();
}

void Worker::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return waiting_.empty() && !busy_; });
}

void Worker::run() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
        if (waiting_.empty()) return;
        const Job job = std::move(waiting_.front());
        waiting_.pop_front();
        busy_ = true;
        lock.unlock();
        job.work();
        lock.lock();
        busy_ = false;
        changed_.notify_all();
    }
}

}  // namespace hairpin::save
