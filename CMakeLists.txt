cmake_minimum_required(VERSION 3.25)
project(kubewhatif VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

option(KUBEWHATIF_WERROR "Treat compiler warnings as errors" OFF)
option(KUBEWHATIF_MIMALLOC "Allocate with mimalloc, which makes a large cluster about a third quicker" ON)
option(KUBEWHATIF_WINDOW "Build the window. Without it, no GUI library is needed" ON)
include(CMakeDependentOption)
cmake_dependent_option(BUILD_TESTING "Build the tests" ON KUBEWHATIF_WINDOW OFF)

find_program(CCACHE ccache)
if(CCACHE)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${CCACHE}")
endif()

if(NOT MSVC)
    # Designated initialisers leave most members to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
    # Scores must round as the scheduler's do, so a*b+c is never fused.
    add_compile_options(-ffp-contract=off)
    # Qt asks this of the targets that link it, and a precompiled header must be built as its users are.
    add_compile_options(-fPIC)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${KUBEWHATIF_WERROR})

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(CLI11 REQUIRED)
find_package(CURL REQUIRED)
find_package(fmt REQUIRED)
find_package(LibArchive REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(simdjson REQUIRED)
find_package(tl-expected REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(ZLIB REQUIRED)

include(cmake/by_folder.cmake)
include(cmake/precompiled.cmake)
add_subdirectory(core)
add_subdirectory(app/cli)
if(KUBEWHATIF_WINDOW)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Svg Widgets)
    add_subdirectory(ui)
    add_subdirectory(app/window)
endif()
add_subdirectory(packaging)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(tests/benchmarks)
endif()
