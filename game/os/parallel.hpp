#pragma once

#include <cstddef>
#include <functional>

namespace hairpin::os {

/// Calls `work` with each number below `count`, in any order and on a few threads, and waits for them all.
void forEachInParallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace hairpin::os
