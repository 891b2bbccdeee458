find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

hairpin_layer(cli USES screens editor platform PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS HAIRPIN_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS ${HAIRPIN_LIGHTLY_OPTIMISED}) # CLI11 is slow to optimise; at -O0 the whole game would link to its slow std::string

add_executable(hairpin main.cpp)
target_link_libraries(hairpin PRIVATE hairpin_cli)
set_target_properties(hairpin PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
