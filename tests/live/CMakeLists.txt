add_executable(live_probe probe.cpp)
set_target_properties(live_probe PROPERTIES UNITY_BUILD OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(live_probe PRIVATE whatif_scenario Qt6::Core)

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
    cmake_path(GET script STEM name)
    add_test(NAME live.${name} COMMAND "${CONFORMANCE_PYTHON}" -B "${script}")
    set(environment "LIVE_PROBE=$<TARGET_FILE:live_probe>" "CLI_PROGRAM=$<TARGET_FILE:kubectl-whatif>"
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/conformance" "KUBECONFIG=${CMAKE_CURRENT_BINARY_DIR}/no-kubeconfig")
    set_tests_properties(live.${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
endforeach()
