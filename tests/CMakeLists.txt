find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)

if(NOT MSVC)
    add_compile_options(-O0)
endif()
add_precompiled_headers(test_headers HEADERS <QTest> <QProcess> <QTemporaryDir> LIBRARIES Qt6::Test)
add_precompiled_headers(ui_test_headers HEADERS <QTest> ${widget_headers} LIBRARIES Qt6::Test Qt6::Widgets)

# One binary per group keeps the build short; CTest still runs each file's class on its own.
# tests/core/model/quantity_test.cpp holds the class QuantityTest.
function(add_test_group group headers)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${group}/*.cpp" "${group}/*.h")
    add_executable(${group}_tests ${sources} support/registry.cpp)
    set_target_properties(${group}_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF
        RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(${group}_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(${group}_tests PRIVATE "PROJECT_ROOT=\"${PROJECT_SOURCE_DIR}\"")
    target_link_libraries(${group}_tests PRIVATE Qt6::Test fmt::fmt ${ARGN})
    target_precompile_headers(${group}_tests REUSE_FROM ${headers})
    compile_by_folder(${group}_tests)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_test(NAME ${group}.${name} COMMAND ${group}_tests ${name})
        set_tests_properties(${group}.${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
            "QT_QPA_PLATFORM=offscreen;KUBECONFIG=${CMAKE_CURRENT_BINARY_DIR}/no-kubeconfig")
    endforeach()
endfunction()

add_test_group(core test_headers whatif_core)
target_sources(core_tests PRIVATE support/console_main.cpp)

add_test_group(cli test_headers)
target_sources(cli_tests PRIVATE support/console_main.cpp)
add_dependencies(cli_tests kubectl-whatif)
target_compile_definitions(cli_tests PRIVATE "CLI_PROGRAM=\"$<TARGET_FILE:kubectl-whatif>\"")

add_test_group(ui ui_test_headers whatif_ui)
add_dependencies(ui_tests kubewhatif)
target_compile_definitions(ui_tests PRIVATE "WINDOW_PROGRAM=\"$<TARGET_FILE:kubewhatif>\"")
get_target_property(moc_options whatif_ui AUTOMOC_MOC_OPTIONS)

# What the tsan preset builds and runs. Qt6::Network is only linked: its flags would void the precompiled headers.
add_test_group(threads ui_test_headers whatif_ui $<LINK_ONLY:Qt6::Network>)
target_sources(threads_tests PRIVATE ui/main.cpp)
set_target_properties(core_tests ui_tests threads_tests PROPERTIES AUTOMOC_MOC_OPTIONS "${moc_options}")

# Each NAME_test.py of the current folder. Status 77 says that it needs a control plane and has none.
function(add_python_tests group)
    set(environment "LIVE_PROBE=$<TARGET_FILE:live_probe>" "CLI_PROGRAM=$<TARGET_FILE:kubectl-whatif>"
        "KUBECONFIG=${CMAKE_CURRENT_BINARY_DIR}/no-kubeconfig" ${ARGN}
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/conformance:${PROJECT_SOURCE_DIR}/tests/live")
    file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
    foreach(script IN LISTS scripts)
        cmake_path(GET script STEM name)
        add_test(NAME ${group}.${name} COMMAND "${CONFORMANCE_PYTHON}" -B "${script}")
        set_tests_properties(${group}.${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

add_subdirectory(conformance)
add_subdirectory(live)
add_subdirectory(product)
