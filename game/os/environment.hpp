#pragma once

namespace hairpin::os {

/// Sets an environment variable unless the user has.
void setDefaultVariable(const char* name, const char* value);

}  // namespace hairpin::os
