find_package(Freetype REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

hairpin_layer(draw USES road PRIVATE Freetype::Freetype PkgConfig::stb)
