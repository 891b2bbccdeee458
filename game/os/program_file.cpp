#include "game/os/program_file.hpp"

#include <stdexcept>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace hairpin::os {

std::filesystem::path programFile() {
    std::error_code error;
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    std::filesystem::path file = std::filesystem::canonical(name.c_str(), error);
#else
    std::filesystem::path file = std::filesystem::read_symlink("/proc/self/exe", error);
#endif
    if (error) throw std::runtime_error("cannot tell where the game is installed; is /proc mounted?");
    return file;
}

}  // namespace hairpin::os
