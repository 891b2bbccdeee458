find_package(PkgConfig REQUIRED)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET imgui)

hairpin_layer(editor USES editor_model screens share)
target_link_libraries(hairpin_editor PUBLIC PkgConfig::imgui)
