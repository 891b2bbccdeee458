# Maps, heights and zipped files. They have a target of their own, to keep Hairpin::road light.
find_package(EXPAT REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/version.hpp REQUIRED)

hairpin_layer(places USES road PRIVATE EXPAT::EXPAT PkgConfig::LIBZIP Threads::Threads ZLIB::ZLIB)
target_include_directories(hairpin_places SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR} ${PROTOZERO_INCLUDE_DIR})
