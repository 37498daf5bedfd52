include(GNUInstallDirs)

# Two components, which are also the two packages: the command line needs no GUI library.
set(data "${CMAKE_INSTALL_DATADIR}")
set(resources "${PROJECT_SOURCE_DIR}/resources")

function(install_program name component)
    configure_file(man/${name}.1.in ${name}.1 @ONLY)
    file(ARCHIVE_CREATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${name}.1.gz" PATHS "${CMAKE_CURRENT_BINARY_DIR}/${name}.1"
        FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    install(TARGETS ${name} COMPONENT ${component} BUNDLE DESTINATION .)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${component})
    install(FILES completion/${name}.bash DESTINATION "${data}/bash-completion/completions" RENAME ${name} COMPONENT ${component})
    install(FILES completion/${name}.zsh DESTINATION "${data}/zsh/vendor-completions" RENAME _${name} COMPONENT ${component})
endfunction()

set(CPACK_COMPONENTS_ALL cli)
install_program(kubectl-whatif cli)
install(PROGRAMS completion/kubectl_complete-whatif TYPE BIN COMPONENT cli)
install(FILES completion/kubectl-whatif.fish DESTINATION "${data}/fish/vendor_completions.d" COMPONENT cli)
install(DIRECTORY "${resources}/examples" "${resources}/instances" "${resources}/lessons" "${resources}/rbac"
    DESTINATION "${data}/kubewhatif" COMPONENT cli)
install(FILES "${PROJECT_SOURCE_DIR}/README.md" TYPE DOC COMPONENT cli)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" TYPE DOC COMPONENT cli)

if(KUBEWHATIF_WINDOW)
    list(APPEND CPACK_COMPONENTS_ALL window)
    install_program(kubewhatif window)
    install(FILES kubewhatif.desktop DESTINATION "${data}/applications" COMPONENT window)
    install(FILES kubewhatif.xml DESTINATION "${data}/mime/packages" COMPONENT window)
    install(FILES "${resources}/style/logo.svg" DESTINATION "${data}/icons/hicolor/scalable/apps" RENAME kubewhatif.svg
        COMPONENT window)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The kubewhatif project" CACHE STRING "The maintainer that the packages name")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "What-if simulator for Kubernetes scheduling, drains and evictions")
set(CPACK_PACKAGE_DIRECTORY "${CMAKE_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_CLI_PACKAGE_NAME kubectl-whatif)
set(CPACK_DEBIAN_CLI_DESCRIPTION "The kubectl plugin. It reads a cluster or a dump, and never writes to a cluster.")
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS ca-certificates)

set(CPACK_DEBIAN_WINDOW_PACKAGE_NAME kubewhatif)
set(CPACK_DEBIAN_WINDOW_DESCRIPTION "The desktop app, which draws a cluster as a map and has lessons on scheduling.")
# Qt loads its plugins as it runs, so no scan of the program finds them.
set(CPACK_DEBIAN_WINDOW_PACKAGE_DEPENDS
    "kubectl-whatif (= ${PROJECT_VERSION}), qt6-qpa-plugins, fonts-inter, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_WINDOW_PACKAGE_RECOMMENDS "fonts-noto-cjk, qt6-translations-l10n, qt6-wayland")
include(CPack)
