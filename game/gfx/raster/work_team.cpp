#include "game/gfx/raster/work_team.hpp"

namespace hairpin::gfx::raster {

WorkTeam::WorkTeam(int members, std::function<void(int)> job) : job_(std::move(job)) {
    for (int member = 1; member < members; ++member) threads_.emplace_back(&WorkTeam::serve, this, member);
}

WorkTeam::~WorkTeam() {
    {
        const std::lock_guard lock(mutex_);
        dismissed_ = true;
    }
    started_.notify_all();
    for (std::thread& thread : threads_) thread.join();
}

void WorkTeam::run() {
    std::unique_lock lock(mutex_);
    ++round_;
    open_ = true;
    lock.unlock();
    started_.notify_all();
    job_(0);
    lock.lock();
    open_ = false;
    ended_.wait(lock, [this] { return working_ == 0; });
}

void WorkTeam::serve(int member) {
    std::unique_lock lock(mutex_);
    for (std::uint64_t done = 0;;) {
        started_.wait(lock, [&] { return dismissed_ || (open_ && round_ != done); });
        if (dismissed_) return;
        done = round_;
        ++working_;
        lock.unlock();
        job_(member);
        lock.lock();
        if (--working_ == 0) ended_.notify_one();
    }
}

}  // namespace hairpin::gfx::raster
