#include "game/os/shared_memory.hpp"

#include <sys/shm.h>
#include <cstdint>

namespace hairpin::os {

SharedMemory::SharedMemory(std::size_t bytes) : id_(::shmget(IPC_PRIVATE, bytes, IPC_CREAT | 0600)) {
    if (id_ < 0) return;
    void* attached = ::shmat(id_, nullptr, 0);
    if (reinterpret_cast<std::intptr_t>(attached) != -1) data_ = attached;
    // At once, so that it can't outlive a crash. Linux still lets others attach to it.
    ::shmctl(id_, IPC_RMID, nullptr);
}

SharedMemory::~SharedMemory() {
    if (data_ != nullptr) ::shmdt(data_);
}

}  // namespace hairpin::os
