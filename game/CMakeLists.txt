# Each layer's own CMakeLists.txt says which others it uses.
foreach(layer os sim ai content modes replay net input save gfx themes world audio ui screens editor/model editor
        platform cli cli/reference)
    add_subdirectory(${layer})
endforeach()
