find_package(Threads REQUIRED)

hairpin_layer(os PRIVATE Threads::Threads)
