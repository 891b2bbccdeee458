#include "game/os/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace hairpin::os {

void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    // More would save little, and each holds what it is working on.
    constexpr std::size_t kMostThreads = 4;
    std::atomic<std::size_t> next = 0;
    const auto share = [&] {
        for (std::size_t index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min({count, kMostThreads, std::size_t{std::thread::hardware_concurrency()}}))
        helpers.push_back(std::async(std::launch::async, share));
    share();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace hairpin::os
