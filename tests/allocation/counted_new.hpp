#pragma once

#include <cstddef>

namespace hairpin::testing {

struct Allocations {
    std::size_t count = 0;
    std::size_t bytes = 0;
};

/// What this thread has asked of `new` so far. Linking this replaces the allocator, so it is kept from test_support.
Allocations allocations();

}  // namespace hairpin::testing
