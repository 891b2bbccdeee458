find_package(PkgConfig REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)

hairpin_layer(themes USES content gfx PRIVATE pugixml::pugixml PkgConfig::glu)
