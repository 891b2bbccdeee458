cmake_minimum_required(VERSION 3.22)
project(Hairpin VERSION 0.2.0 DESCRIPTION "A pseudo-3D arcade racer in which every road is a spline" LANGUAGES CXX)

option(HAIRPIN_TESTS "Build the tests and benchmarks" OFF)
option(HAIRPIN_FUZZ "Build only the fuzzers, with clang and sanitizers" OFF)
option(HAIRPIN_SANITIZE "Build with ASan and UBSan" OFF)
option(HAIRPIN_UNITY "Compile each folder as one unit, which is faster from clean" ON)
option(HAIRPIN_WERROR "Treat warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Layer.cmake)

find_package(fmt REQUIRED)

if(HAIRPIN_FUZZ)
    add_subdirectory(road)
    add_subdirectory(game EXCLUDE_FROM_ALL)
    add_subdirectory(tests/fuzz)
    return()
endif()

add_subdirectory(road)
add_subdirectory(game)
add_subdirectory(packaging)

if(HAIRPIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
