find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(ENet REQUIRED IMPORTED_TARGET libenet)

hairpin_layer(net USES replay share PRIVATE PkgConfig::ENet Threads::Threads)
