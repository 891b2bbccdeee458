find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC hairpin_road fmt::fmt nlohmann_json::nlohmann_json GTest::gtest_main)
hairpin_compile_by_folder(test_support)
target_compile_options(test_support PUBLIC ${HAIRPIN_UNOPTIMISED}) # the tests compile twice as fast; the code they call stays optimised
set_source_files_properties(support/project_paths.cpp PROPERTIES
    COMPILE_DEFINITIONS "HAIRPIN_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";HAIRPIN_BINARY_DIR=\"${PROJECT_BINARY_DIR}\"")

# Makes NAME_tests from the sources in and under a folder.
function(hairpin_tests name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    hairpin_drop_inner_layers(sources ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${PROJECT_SOURCE_DIR}/${folder})
    if(sources)
        add_executable(${name}_tests ${sources})
        target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
        hairpin_compile_by_folder(${name}_tests)
        gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name} TIMEOUT 300)
    endif()
endfunction()

include(GoogleTest)
add_subdirectory(fuzz)
hairpin_tests(road road track_harness)

# The tests pack their own maps and tiles.
find_package(EXPAT REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
hairpin_tests(places places places_harness EXPAT::EXPAT PkgConfig::LIBZIP ZLIB::ZLIB)
target_include_directories(places_tests SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR} ${PROTOZERO_INCLUDE_DIR})

get_directory_property(layers DIRECTORY ${PROJECT_SOURCE_DIR}/game SUBDIRECTORIES)
foreach(folder IN LISTS layers)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR}/game ${folder})
    string(REPLACE / _ layer ${path})
    hairpin_tests(${layer} game/${path} hairpin_${layer} hairpin_content)
endforeach()

target_link_libraries(replay_tests PRIVATE replay_harness)
target_link_libraries(share_tests PRIVATE share_harness)
find_package(SDL2 REQUIRED)
target_link_libraries(platform_tests PRIVATE SDL2::SDL2)

add_library(counted_new OBJECT allocation/counted_new.cpp)
target_include_directories(counted_new PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(screens_tests PRIVATE counted_new)

# These open real windows, so they need a display.
hairpin_tests(display display hairpin_gfx hairpin_editor)
get_directory_property(uses_openal DIRECTORY ${PROJECT_SOURCE_DIR}/game/platform DEFINITION uses_openal)
target_compile_definitions(display_tests PRIVATE HAIRPIN_OPENAL=$<BOOL:${uses_openal}>)

if(HAIRPIN_SANITIZE)
    target_sources(hairpin PRIVATE sanitize/library_leaks.cpp)
endif()

foreach(runs_the_game cli_tests display_tests)
    if(TARGET ${runs_the_game})
        add_dependencies(${runs_the_game} hairpin)
    endif()
endforeach()

add_test(NAME CheckLayers.RefusesIncludesThatAreNotDeclared COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check_layers_test.sh)

# Run by hand, as build/tests/benchmarks: timings on a shared machine are too noisy to pass or fail on.
find_package(benchmark REQUIRED)
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(benchmarks ${benchmark_sources})
hairpin_compile_by_folder(benchmarks)
target_link_libraries(benchmarks PRIVATE benchmark::benchmark_main counted_new hairpin_editor test_support)

add_executable(sound-sample tools/sound/sound_sample.cpp)
target_link_libraries(sound-sample PRIVATE hairpin_platform fmt::fmt)
set_target_properties(sound-sample PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(race-balance tools/balance/race_balance.cpp support/project_paths.cpp support/sample_tracks.cpp)
target_link_libraries(race-balance PRIVATE hairpin_modes fmt::fmt)
set_target_properties(race-balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_library(track_docs STATIC tools/track_docs/key_tables.cpp tools/track_docs/schema.cpp)
target_link_libraries(track_docs PUBLIC hairpin_road PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(track_docs PRIVATE ${HAIRPIN_UNOPTIMISED})
target_link_libraries(road_tests PRIVATE track_docs)
add_executable(track-docs tools/track_docs/main.cpp)
target_link_libraries(track-docs PRIVATE track_docs)
set_target_properties(track-docs PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(tightest-bend ${PROJECT_SOURCE_DIR}/docs/road-example/tightest_bend.cpp)
target_link_libraries(tightest-bend PRIVATE hairpin_road)

add_executable(verify-replays tools/replay/verify_replays.cpp)
target_link_libraries(verify-replays PRIVATE hairpin_replay)

add_library(smoothing_study STATIC network/smoothing_study.cpp)
target_link_libraries(smoothing_study PUBLIC packet_harness)
target_link_libraries(net_tests PRIVATE smoothing_study)
add_executable(network-bench tools/network/network_bench.cpp)
target_link_libraries(network-bench PRIVATE smoothing_study fmt::fmt)
set_target_properties(network-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
