# Makes the library hairpin_NAME from every source file in and under the current folder.
# USES names the lower layers it includes; PRIVATE, the outside libraries that stay out of its headers.
function(hairpin_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM LAYER_USES PREPEND hairpin_)
    add_library(hairpin_${name} STATIC ${sources})
    target_include_directories(hairpin_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(hairpin_${name} PUBLIC ${LAYER_USES} PRIVATE fmt::fmt ${LAYER_PRIVATE})
endfunction()
