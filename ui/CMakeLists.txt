add_precompiled_headers(ui_headers HEADERS ${widget_headers} LIBRARIES Qt6::Widgets)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(whatif_ui STATIC ${sources})
# The moc of Qt 6.4 cannot parse <concepts> of libstdc++, so its include guard is set.
set_target_properties(whatif_ui PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
target_include_directories(whatif_ui PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(whatif_ui PUBLIC whatif_core Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(whatif_ui REUSE_FROM ui_headers)
compile_by_folder(whatif_ui)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB bundled CONFIGURE_DEPENDS "${resources}/examples/*" "${resources}/style/*"
    "${resources}/translations/*.ts")
qt_add_resources(whatif_ui bundled PREFIX / BASE "${resources}" FILES ${bundled})
