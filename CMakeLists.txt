cmake_minimum_required(VERSION 3.22)
project(Hairpin VERSION 0.1.0 DESCRIPTION "A pseudo-3D arcade racer in which every road is a spline" LANGUAGES CXX)

option(HAIRPIN_TESTS "Build the tests and benchmarks" OFF)
option(HAIRPIN_WERROR "Treat warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Layer.cmake)

find_package(fmt REQUIRED)

add_subdirectory(road)
add_subdirectory(game)

if(HAIRPIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
