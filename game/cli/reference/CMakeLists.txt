hairpin_layer(reference USES cli)

add_executable(write-reference main.cpp)
target_link_libraries(write-reference PRIVATE hairpin_reference)

set(out ${PROJECT_BINARY_DIR}/reference)
set(files ${out}/hairpin.6 ${out}/hairpin.bash ${out}/_hairpin ${out}/hairpin.fish)
add_custom_command(OUTPUT ${files} COMMAND write-reference ${out} ${PROJECT_VERSION} DEPENDS write-reference
    COMMENT "Writing the manual page and shell completions")
add_custom_target(reference ALL DEPENDS ${files})
