# Each layer's own CMakeLists.txt says which others it uses.
foreach(layer os sim ai share/archive content modes replay input save career gfx themes share net world audio ui screens
        editor/model editor platform cli cli/reference)
    add_subdirectory(${layer})
endforeach()
