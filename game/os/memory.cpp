#include "game/os/memory.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace hairpin::os {

void shareHeaps() {
#ifdef __GLIBC__
    ::mallopt(M_ARENA_MAX, 3);
    // Fixed, so that room which is reserved and never used takes no memory, as it would among a heap's old pages.
    ::mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

void returnFreedMemory() {
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

}  // namespace hairpin::os
