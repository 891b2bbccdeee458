find_package(Threads REQUIRED)
hairpin_layer(save USES input replay PRIVATE Threads::Threads)
