#include "game/os/signals.hpp"

#include <csignal>
#include <initializer_list>

namespace hairpin::os {
namespace {

volatile std::sig_atomic_t interruption = 0;

}  // namespace

void catchInterruptions() {
    struct sigaction action {};
    action.sa_handler = [](int) { interruption = 1; };
    action.sa_flags = static_cast<int>(SA_RESETHAND | SA_RESTART);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before {};
        ::sigaction(signal, &action, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN) ::sigaction(signal, &before, nullptr);  // under nohup
    }
}

bool interrupted() {
    return interruption != 0;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace hairpin::os
