#pragma once

#include <memory>
#include <type_traits>

namespace hairpin::gfx {

template <auto Release>
struct Releaser {
    void operator()(auto* handle) const { Release(handle); }
};

/// A C library's pointer, with the function that frees it.
template <typename Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Releaser<Release>>;

}  // namespace hairpin::gfx
