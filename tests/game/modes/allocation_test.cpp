#include <gtest/gtest.h>

#include <atomic>
#include <cstdlib>
#include <new>

#include "tests/support/race_study.hpp"

namespace {

std::atomic<long>& allocations() {
    static std::atomic<long> count;
    return count;
}

}  // namespace

// NOLINTBEGIN(cppcoreguidelines-no-malloc,cppcoreguidelines-owning-memory): these are the allocator
void* operator new(std::size_t size) {
    ++allocations();
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) return memory;
    throw std::bad_alloc();
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations();
    return std::malloc(std::max<std::size_t>(size, 1));
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc,cppcoreguidelines-owning-memory)

namespace hairpin::modes {
namespace {

TEST(Contest, ATickAllocatesNothing) {
    RaceConfig config = testing::raceWith(sim::kMaxCars - 1, Difficulty::Hard, 1);
    config.traffic = 20;
    config.catchUp = true;
    Contest contest(testing::levelOf(testing::seededCircuit(1)), config);
    const long before = allocations();
    ASSERT_GT(before, 0);
    const sim::Input input({.throttle = 1});
    for (int tick = 0; tick < sim::ticksIn(80); ++tick) contest.tick({&input, 1});
    EXPECT_EQ(allocations(), before);
}

}  // namespace
}  // namespace hairpin::modes
