# Built and run by scripts/bench, never by the tests.
find_package(benchmark REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)

add_executable(engine_benchmarks EXCLUDE_FROM_ALL engine.cpp)
set_target_properties(engine_benchmarks PROPERTIES UNITY_BUILD OFF)
target_link_libraries(engine_benchmarks PRIVATE whatif_core benchmark::benchmark)

add_subdirectory(window)
