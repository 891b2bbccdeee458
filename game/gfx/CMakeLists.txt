find_package(Freetype REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
find_package(Threads REQUIRED)

hairpin_layer(gfx USES road PRIVATE Threads::Threads Freetype::Freetype PkgConfig::stb)
