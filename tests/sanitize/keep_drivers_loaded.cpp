/// Mesa holds some memory in the globals of its driver. Once that is unloaded LeakSanitizer reports the memory as lost,
/// from a module that no suppression can name. So sanitized builds unload nothing.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
