add_executable(live_probe probe.cpp)
set_target_properties(live_probe PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
# All of core, for its allocator: the benchmarks measure this program's memory.
target_link_libraries(live_probe PRIVATE whatif_core Qt6::Core)

add_python_tests(live)
