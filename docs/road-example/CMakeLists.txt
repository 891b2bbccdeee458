cmake_minimum_required(VERSION 3.22)
project(TightestBend LANGUAGES CXX)

find_package(Hairpin REQUIRED)
add_executable(tightest-bend tightest_bend.cpp)
target_link_libraries(tightest-bend PRIVATE Hairpin::road)
