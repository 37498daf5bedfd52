# The system's interpreter is the one that sees python3-yaml; another may come first on PATH.
find_program(CONFORMANCE_PYTHON python3 HINTS /usr/bin REQUIRED)

function(add_conformance_test name script folder)
    add_test(NAME conformance.${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMAND "${CONFORMANCE_PYTHON}" -B ${script} $<TARGET_FILE:kubectl-whatif> "${folder}")
    set_tests_properties(conformance.${name} PROPERTIES TIMEOUT 60
        ENVIRONMENT "KUBECONFIG=${CMAKE_CURRENT_BINARY_DIR}/no-kubeconfig")
endfunction()

file(GLOB cases CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/cases" "cases/*/*")
foreach(case IN LISTS cases)
    string(REPLACE "/" "." name "${case}")
    add_conformance_test(${name} check.py "cases/${case}")
endforeach()

add_conformance_test(hpa hpa_check.py hpa)

add_test(NAME conformance.exported_script WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND "${CONFORMANCE_PYTHON}" -B exported_script.py $<TARGET_FILE:kubectl-whatif> $<TARGET_FILE:kubewhatif>)
set_tests_properties(conformance.exported_script PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
    ENVIRONMENT "KUBECONFIG=${CMAKE_CURRENT_BINARY_DIR}/no-kubeconfig")

add_conformance_test(fresh fresh.py "${CMAKE_CURRENT_BINARY_DIR}/fresh")
set_tests_properties(conformance.fresh PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77)
