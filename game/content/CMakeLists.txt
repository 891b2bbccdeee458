hairpin_layer(content USES sim)
set_source_files_properties(folders.cpp PROPERTIES COMPILE_DEFINITIONS HAIRPIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
