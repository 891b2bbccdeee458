#pragma once

namespace hairpin::os {

/// Lets threads reuse what others have freed, in three heaps so that they needn't queue. Without it, each thread that
/// loads a level keeps a level's worth of memory for good. Large blocks come straight from the system.
/// Call it before starting threads.
void shareHeaps();

/// Gives freed memory back to the system. It can take a few milliseconds.
void returnFreedMemory();

}  // namespace hairpin::os
