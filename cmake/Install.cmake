# What `cmake --install` and CPack deliver.
include(CMakePackageConfigHelpers)

# These headers are a promise: what they offer keeps working in later releases. All others are private.
set(public_headers change encoding field files geometry grid json_fwd level problem result simulation text tile_map)
list(TRANSFORM public_headers REPLACE ".+" "libmaze/core/\\0.h")
install(FILES ${public_headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/libmaze/core)
install(FILES libmaze/games.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/libmaze)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
install(TARGETS maze EXPORT maze INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT maze NAMESPACE maze:: FILE mazeTargets.cmake DESTINATION ${package_folder})
write_basic_package_version_file(mazeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/mazeConfig.cmake ${PROJECT_BINARY_DIR}/mazeConfigVersion.cmake DESTINATION ${package_folder})

install(TARGETS mazetool)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/mazewright RENAME copyright)
# The editor looks for this folder beside its own.
install(DIRECTORY resources/samples DESTINATION share/mazewright)

if(MAZEWRIGHT_EDITOR)
    install(TARGETS mazewright)
    install(DIRECTORY ${data_folder} DESTINATION share)
    if(UNIX AND NOT APPLE)
        install(FILES resources/desktop/mazewright.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
        install(FILES resources/desktop/mazewright.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
        install(FILES resources/icons/mazewright.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    endif()
endif()

set(CPACK_PACKAGE_NAME mazewright)
set(CPACK_PACKAGE_CONTACT "The Mazewright project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor for McMinos, Gruntz and Challenge Maze")
set(CPACK_PACKAGE_DESCRIPTION "Paint levels, see their problems at once, and play-test them. With the command
line mazetool, and the library libmaze with its headers.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR ZIP)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
# Libraries are found by dpkg-shlibdeps. These are loaded at run time, or included by our headers.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, libexpected-dev, nlohmann-json3-dev")
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
include(CPack)
