#include "game/os/environment.hpp"

#include <cstdlib>

namespace hairpin::os {

void setDefaultVariable(const char* name, const char* value) {
    ::setenv(name, value, 0);
}

}  // namespace hairpin::os
