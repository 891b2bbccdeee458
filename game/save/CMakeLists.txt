find_package(Threads REQUIRED)
hairpin_layer(save USES input modes PRIVATE Threads::Threads)
