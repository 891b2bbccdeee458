# A pack's bytes and folders. It lies below `content`, which opens the packs that it finds among the levels.
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)

hairpin_layer(share_archive USES os road PRIVATE PkgConfig::LIBZIP)
