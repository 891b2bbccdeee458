hairpin_layer(content USES road)
set_source_files_properties(folders.cpp PROPERTIES COMPILE_DEFINITIONS HAIRPIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
