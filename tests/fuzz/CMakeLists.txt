add_library(track_harness STATIC track_harness.cpp)
target_link_libraries(track_harness PUBLIC hairpin_road)

if(HAIRPIN_FUZZ)
    foreach(format toml csv geojson gpx kml tcx svg)
        add_executable(fuzz_${format} entry_point.cpp)
        target_compile_definitions(fuzz_${format} PRIVATE HAIRPIN_FUZZ_FORMAT="${format}")
        target_link_libraries(fuzz_${format} PRIVATE track_harness)
        target_link_options(fuzz_${format} PRIVATE -fsanitize=fuzzer)
    endforeach()
else()
    # Never called in this build, which only keeps it compiling.
    target_sources(track_harness PRIVATE entry_point.cpp)
    target_compile_definitions(track_harness PRIVATE HAIRPIN_FUZZ_FORMAT="toml")
endif()

add_library(replay_harness STATIC replay/replay_harness.cpp)
target_link_libraries(replay_harness PUBLIC hairpin_replay)

if(HAIRPIN_FUZZ)
    add_executable(fuzz_replay replay/entry_point.cpp)
    target_link_libraries(fuzz_replay PRIVATE replay_harness)
    target_link_options(fuzz_replay PRIVATE -fsanitize=fuzzer)
else()
    target_sources(replay_harness PRIVATE replay/entry_point.cpp)
endif()

add_library(packet_harness STATIC packets/packet_harness.cpp ../network/memory_link.cpp ../network/paddock.cpp)
target_link_libraries(packet_harness PUBLIC hairpin_net)
set_source_files_properties(packets/entry_point.cpp PROPERTIES
    COMPILE_DEFINITIONS HAIRPIN_FUZZ_CACHE="${CMAKE_CURRENT_BINARY_DIR}/track-cache")

if(HAIRPIN_FUZZ)
    add_executable(fuzz_packets packets/entry_point.cpp)
    target_link_libraries(fuzz_packets PRIVATE packet_harness)
    target_link_options(fuzz_packets PRIVATE -fsanitize=fuzzer)
else()
    target_sources(packet_harness PRIVATE packets/entry_point.cpp)
endif()
