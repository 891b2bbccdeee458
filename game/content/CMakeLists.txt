hairpin_layer(content USES os sim places share_archive)

file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hairpin)
set_source_files_properties(folders.cpp PROPERTIES
    COMPILE_DEFINITIONS HAIRPIN_DATA_FROM_PROGRAM="${data_from_program}")

# Programs that run where they were built use the checkout's data.
foreach(folder ${PROJECT_BINARY_DIR} ${PROJECT_BINARY_DIR}/tests ${PROJECT_BINARY_DIR}/tests/fuzz)
    file(WRITE ${folder}/hairpin-data.txt "${PROJECT_SOURCE_DIR}\n")
endforeach()
