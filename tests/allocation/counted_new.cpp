#include "tests/allocation/counted_new.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

thread_local hairpin::testing::Allocations soFar;

}  // namespace

hairpin::testing::Allocations hairpin::testing::allocations() {
    return soFar;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++soFar.count;
    soFar.bytes += size;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
