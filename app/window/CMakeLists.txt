find_package(CLI11 REQUIRED)

add_executable(kubewhatif main.cpp arguments.cpp arguments.h)
target_compile_definitions(kubewhatif PRIVATE "KUBEWHATIF_VERSION=\"${PROJECT_VERSION}\"")
target_link_libraries(kubewhatif PRIVATE whatif_ui CLI11::CLI11)
target_precompile_headers(kubewhatif REUSE_FROM ui_headers)
compile_by_folder(kubewhatif)
