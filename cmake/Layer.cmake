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

# Leaves out of a list of sources in or under FOLDER those of any layer that lies within LAYER.
function(hairpin_drop_inner_layers list folder layer)
    file(GLOB inner_layers RELATIVE ${layer} ${layer}/*/CMakeLists.txt ${layer}/*/*/CMakeLists.txt)
    foreach(inner IN LISTS inner_layers)
        get_filename_component(inner ${inner} DIRECTORY)
        file(GLOB_RECURSE theirs ${folder}/${inner}/*.cpp)
        list(REMOVE_ITEM ${list} ${theirs})
    endforeach()
    set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# Makes the library hairpin_NAME from every source file in and under the current folder.
# USES names the lower layers it includes, which scripts/check-layers holds it to;
# PRIVATE, the outside libraries that stay out of its headers.
function(hairpin_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    hairpin_drop_inner_layers(sources ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    list(TRANSFORM LAYER_USES PREPEND hairpin_)
    add_library(hairpin_${name} STATIC ${sources})
    target_include_directories(hairpin_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
    target_link_libraries(hairpin_${name} PUBLIC ${LAYER_USES} PRIVATE fmt::fmt ${LAYER_PRIVATE})
    hairpin_compile_by_folder(hairpin_${name})
endfunction()
