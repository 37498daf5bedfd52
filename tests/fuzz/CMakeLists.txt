# A project of its own, which scripts/fuzz builds with clang. Only the parsers are compiled here, with coverage and
# sanitizers; what they call comes from the libraries of the release build.
cmake_minimum_required(VERSION 3.25)
project(kubewhatif_fuzz LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(root "${PROJECT_SOURCE_DIR}/../..")

foreach(package IN ITEMS fmt LibArchive simdjson tl-expected yaml-cpp ZLIB)
    find_package(${package} REQUIRED)
endforeach()
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

set(parsers
    model/quantity.cpp model/label_syntax.cpp
    formats/json_text.cpp formats/yaml.cpp formats/yaml_blocks.cpp formats/yaml_json_writer.cpp formats/yaml_scalar.cpp
    formats/loading/*.cpp formats/layouts/*.cpp
    scenario/shell_words.cpp scenario/step.cpp)
list(TRANSFORM parsers PREPEND "${root}/core/")
file(GLOB sources CONFIGURE_DEPENDS ${parsers})

set(layers scenario addons simulation scheduler formats model)
list(TRANSFORM layers REPLACE ".+" "${root}/build/release/core/libwhatif_\\0.a")

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
add_executable(fuzz fmt_instance.cpp targets.cpp ${sources})
target_include_directories(fuzz PRIVATE "${root}/core")
target_compile_definitions(fuzz PRIVATE _GLIBCXX_ASSERTIONS)
target_compile_options(fuzz PRIVATE -O1 -gline-tables-only -fPIC -Wno-deprecated-declarations ${sanitizers})
# The libraries hold a folder in each object, and so bring the parsers again. The first definition, ours, is kept.
target_link_options(fuzz PRIVATE ${sanitizers} LINKER:--allow-multiple-definition)
target_precompile_headers(fuzz PRIVATE <algorithm> <functional> <map> <set> <unordered_map> <variant> <fmt/core.h>
    <tl/expected.hpp>)
target_link_libraries(fuzz PRIVATE ${layers} fmt::fmt LibArchive::LibArchive Qt6::Core simdjson::simdjson tl::expected
    yaml-cpp ZLIB::ZLIB)
