#pragma once

#include <cstddef>

namespace hairpin::os {

/// System V shared memory, as the X server takes it. It goes when every program has let go of it.
class SharedMemory {
public:
    explicit SharedMemory(std::size_t bytes);
    ~SharedMemory();
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

    int id() const { return id_; }
    /// Null if the system gave none.
    void* data() const { return data_; }

private:
    int id_;
    void* data_ = nullptr;
};

}  // namespace hairpin::os
