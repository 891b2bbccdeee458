#pragma once

namespace hairpin::os {

/// Lets any thread reuse what another has freed. Without it, each thread that loads a level keeps a level's worth of
/// memory for good. Call it before starting threads.
void shareOneHeap();

/// Gives freed memory back to the system. It can take a few milliseconds.
void returnFreedMemory();

}  // namespace hairpin::os
