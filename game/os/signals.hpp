#pragma once

namespace hairpin::os {

/// From now on Ctrl-C, a hang-up or a request to terminate only makes interrupted() true, so that the program can save
/// and say goodbye. The same signal again ends it at once.
void catchInterruptions();
bool interrupted();

/// Makes a write past `ulimit -f` fail like any other, instead of ending the program half way through.
void surviveFileSizeLimit();

}  // namespace hairpin::os
