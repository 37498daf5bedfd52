add_precompiled_headers(core_headers)

# One static library per folder. A layer sees and links only the layers named before it.
set(layers_below "")
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${name}.includes-checked")
    list(JOIN layers_below "|" allowed)
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${name}" "-DALLOWED=${name}|${allowed}"
                "-DSTAMP=${stamp}" -P "${CMAKE_CURRENT_SOURCE_DIR}/check_layer.cmake"
        DEPENDS ${sources} COMMENT "Checking the includes of core/${name}" VERBATIM)
    add_library(whatif_${name} STATIC ${sources} "${stamp}")
    target_include_directories(whatif_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_precompile_headers(whatif_${name} REUSE_FROM core_headers)
    compile_by_folder(whatif_${name})
    list(TRANSFORM layers_below PREPEND whatif_ OUTPUT_VARIABLE below)
    target_link_libraries(whatif_${name} PUBLIC ${below} fmt::fmt tl::expected PRIVATE ${ARGN})
    set(layers_below ${layers_below} ${name} PARENT_SCOPE)
endfunction()

# These spend their time in one large library and seldom change, so they are not compiled again with their folder.
set_source_files_properties(formats/strategic_merge.cpp scenario/flags.cpp scenario/object_json.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_layer(model)
add_layer(formats Qt6::Core nlohmann_json::nlohmann_json simdjson::simdjson yaml-cpp LibArchive::LibArchive ZLIB::ZLIB)
add_layer(live Qt6::Core CURL::libcurl)

add_layer(scheduler)
add_layer(simulation Qt6::Core)
add_layer(addons Qt6::Core)
set(instance_table "${PROJECT_SOURCE_DIR}/resources/instances/ec2.csv")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${instance_table}")
file(READ "${instance_table}" instance_table_text)
configure_file(addons/capacity/bundled_table.cpp.in bundled_table.cpp @ONLY)
target_sources(whatif_addons PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/bundled_table.cpp")
add_layer(scenario CLI11::CLI11 nlohmann_json::nlohmann_json)
add_layer(analysis)
add_layer(lessons Qt6::Core)
file(GLOB bundled_lessons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson.yaml")
qt_add_resources(whatif_lessons lessons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${bundled_lessons})

add_library(whatif_core INTERFACE)
list(TRANSFORM layers_below PREPEND whatif_)
target_link_libraries(whatif_core INTERFACE ${layers_below})
if(KUBEWHATIF_MIMALLOC)
    find_package(mimalloc REQUIRED)
    target_link_libraries(whatif_core INTERFACE $<LINK_ONLY:mimalloc>)
endif()
