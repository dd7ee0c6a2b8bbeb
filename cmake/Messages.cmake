# Translations. The target `messages` brings the catalogues in translations/ up to date with the source,
# libmaze's messages included. Its warning "Qualifying with unknown namespace" is harmless; see
# editor/common/words.cpp.
set(linguist_folder ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS})
if(CMAKE_CROSSCOMPILING)
    set(linguist_folder /usr/lib/qt6/bin)
endif()
foreach(tool lupdate lrelease)
    find_program(${tool}_program ${tool} HINTS ${linguist_folder} NO_DEFAULT_PATH REQUIRED)
endforeach()

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
set(lupdate_command ${lupdate_program} -silent -no-obsolete -locations none -disable-heuristic similartext
    -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=MAZE_DECLARE_TR -I ${PROJECT_SOURCE_DIR}
    ${PROJECT_SOURCE_DIR}/app/mazewright ${PROJECT_SOURCE_DIR}/editor ${PROJECT_SOURCE_DIR}/libmaze -ts)
add_custom_target(messages COMMAND ${lupdate_command} ${catalogues} VERBATIM)

# The build folder is laid out as an installation is, so the editor finds these in both.
set(data_folder ${PROJECT_BINARY_DIR}/share/mazewright)
set(data_files)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${data_folder}/translations/${name}.qm
        COMMAND ${CMAKE_COMMAND} -E make_directory ${data_folder}/translations
        COMMAND ${lrelease_program} -silent ${catalogue} -qm ${data_folder}/translations/${name}.qm
        DEPENDS ${catalogue} VERBATIM)
    list(APPEND data_files ${data_folder}/translations/${name}.qm)
endforeach()

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
add_custom_command(OUTPUT ${data_folder}/manual/README.md
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${data_folder}/manual
    COMMAND ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/docs ${data_folder}/manual
    DEPENDS ${pages} VERBATIM)
add_custom_target(editor_data DEPENDS ${data_files} ${data_folder}/manual/README.md)
add_dependencies(mazewright editor_data)
