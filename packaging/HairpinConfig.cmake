# Provides Hairpin::road. It is a static library, so whatever uses it links these too.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(ICU COMPONENTS uc i18n)
find_dependency(pugixml)
find_dependency(tomlplusplus)

include(${CMAKE_CURRENT_LIST_DIR}/HairpinTargets.cmake)
