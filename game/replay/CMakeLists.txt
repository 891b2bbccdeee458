find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

hairpin_layer(replay USES modes PRIVATE ZLIB::ZLIB PkgConfig::sodium)
