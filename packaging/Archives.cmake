set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_NAME hairpin)
set(CPACK_PACKAGE_VENDOR Hairpin)
set(CPACK_PACKAGE_CONTACT "The Hairpin project" CACHE STRING "The maintainer named in packages")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER hairpin-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)

set(CPACK_DEBIAN_GAME_PACKAGE_NAME hairpin)
set(CPACK_DEBIAN_GAME_PACKAGE_SECTION games)
set(CPACK_DEBIAN_GAME_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_GAME_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-droid-fallback")
set(CPACK_DEBIAN_GAME_DESCRIPTION
    "A career, cups, a grand tour, split screen and network play, with a track editor. An OpenStreetMap, GPX, TCX, KML, KMZ, GeoJSON or CSV file is a level too.")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libhairpin-road-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "libfmt-dev, libicu-dev, libpugixml-dev, libtomlplusplus-dev")
set(CPACK_DEBIAN_DEV_DESCRIPTION "The road library: splines, track files, the road builder and the fake-curve view.")

include(CPack)
