/// Mesa holds some memory in the globals of its driver. Once that is unloaded LeakSanitizer reports the memory as lost,
/// from a module that no suppression can name. So sanitized builds unload nothing.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

/// SDL looks for a session bus, and where there is none, libdbus loses a block.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT(readability-identifier-naming)
    return "leak:libdbus-1.so";
}

extern "C" const char* __lsan_default_options() {  // NOLINT(readability-identifier-naming)
    return "print_suppressions=0";
}
