#pragma once

namespace hairpin::os {

/// While it lives, whatever the process writes to standard error is dropped, that of C libraries too.
class MutedErrors {
public:
    MutedErrors();
    ~MutedErrors();
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;

private:
    int saved_;
};

}  // namespace hairpin::os
