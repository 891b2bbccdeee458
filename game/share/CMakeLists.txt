find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)

hairpin_layer(share USES career themes share_archive PRIVATE PkgConfig::SODIUM ZLIB::ZLIB)
