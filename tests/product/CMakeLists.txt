add_python_tests(product "CMAKE=${CMAKE_COMMAND}" "BUILD_FOLDER=${CMAKE_BINARY_DIR}")
