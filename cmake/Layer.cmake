# Compiles a target's sources as one unit for each folder, because most of a compiler's time goes on the standard
# headers. Names in anonymous namespaces must therefore differ within a folder.
function(hairpin_compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder ${source} DIRECTORY)
        file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${HAIRPIN_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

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
    hairpin_compile_by_folder(hairpin_${name})
endfunction()
