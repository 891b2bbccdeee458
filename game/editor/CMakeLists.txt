include(${PROJECT_SOURCE_DIR}/cmake/DearImGui.cmake)

hairpin_layer(editor USES editor_model screens share)
target_link_libraries(hairpin_editor PUBLIC dear_imgui)
