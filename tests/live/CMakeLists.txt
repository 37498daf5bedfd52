add_executable(live_probe probe.cpp)
set_target_properties(live_probe PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(live_probe PRIVATE whatif_scenario Qt6::Core)

add_python_tests(live)
