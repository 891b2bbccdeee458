#include "game/os/muted_errors.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace hairpin::os {

MutedErrors::MutedErrors() : saved_(::dup(STDERR_FILENO)) {
    const int nowhere = ::open("/dev/null", O_WRONLY);
    ::dup2(nowhere, STDERR_FILENO);
    ::close(nowhere);
}

MutedErrors::~MutedErrors() {
    ::dup2(saved_, STDERR_FILENO);
    ::close(saved_);
}

}  // namespace hairpin::os
