# Every compiler flag of the project is in this file.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    message(FATAL_ERROR "Hairpin needs GCC or Clang, for their vector types")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# A fused multiply-add rounds differently, and roads and replays must match bit for bit everywhere.
add_compile_options(-ffp-contract=off)
# Nothing reads errno or the exception flags after arithmetic. These change no result, and let floor and sqrt inline.
add_compile_options(-fno-math-errno -fno-trapping-math)
# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers -Wno-sign-conversion)
# Wide vectors pass only between functions that are always inlined.
add_compile_options(-Wno-psabi)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    add_compile_options(-Wno-dangling-reference) # it suspects any function that is given a temporary
endif()
if(HAIRPIN_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options(-Wno-subobject-linkage) # it takes the sources that a unit includes for headers
endif()
if(HAIRPIN_WERROR)
    add_compile_options(-Werror)
endif()
if(HAIRPIN_TESTS)
    add_compile_options(-UNDEBUG) # asserts state contracts, and the tests hold the code to them
endif()
if(HAIRPIN_SANITIZE OR HAIRPIN_FUZZ)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS)
    add_link_options(${sanitizers})
endif()
if(HAIRPIN_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(HAIRPIN_UNOPTIMISED -O0)
set(HAIRPIN_LIGHTLY_OPTIMISED -O1)
set(HAIRPIN_LINK_FUZZER -fsanitize=fuzzer)

# For other people's code that is compiled here.
function(hairpin_without_checks target)
    target_compile_options(${target} PRIVATE -w -fno-sanitize=undefined)
endfunction()
