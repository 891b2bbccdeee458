cmake_minimum_required(VERSION 3.22)
project(Hairpin VERSION 0.1.0 DESCRIPTION "A pseudo-3D arcade racer in which every road is a spline" LANGUAGES CXX)

option(HAIRPIN_TESTS "Build the tests and benchmarks" OFF)
option(HAIRPIN_FUZZ "Build only the fuzzers, with clang and sanitizers" OFF)
option(HAIRPIN_WERROR "Treat warnings as errors" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Layer.cmake)

find_package(fmt REQUIRED)

if(HAIRPIN_FUZZ)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fsanitize=fuzzer-no-link -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
    add_subdirectory(road)
    foreach(layer sim ai content modes replay net)
        add_subdirectory(game/${layer})
    endforeach()
    add_subdirectory(tests/fuzz)
    return()
endif()

add_subdirectory(road)
add_subdirectory(game)

if(HAIRPIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
