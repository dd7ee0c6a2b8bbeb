# What a cross-build for Windows needs beside its programs, and the target `windows_packages`.
# Libraries and their licences are where tools/windows/setup.sh has put them.
set(prefix ${CMAKE_PREFIX_PATH})

# ship(FOLDER FILE...): into the build folder, so that the programs run from there, and into the packages.
function(ship folder)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file FILENAME name)
        configure_file(${file} ${PROJECT_BINARY_DIR}/${folder}/${name} COPYONLY)
        install(PROGRAMS ${PROJECT_BINARY_DIR}/${folder}/${name} DESTINATION ${folder})
    endforeach()
endfunction()

foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}.dll
        OUTPUT_VARIABLE file OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    ship(bin ${file})
endforeach()
ship(bin ${prefix}/bin/libutf8proc.dll ${prefix}/bin/libcsv.dll)

if(NOT MAZEWRIGHT_EDITOR)
    return()
endif()

foreach(module Core Gui Network PrintSupport Svg Widgets)
    ship(bin ${prefix}/bin/Qt6${module}.dll)
endforeach()
ship(bin/platforms ${prefix}/plugins/platforms/qwindows.dll)
ship(bin/imageformats ${prefix}/plugins/imageformats/qgif.dll ${prefix}/plugins/imageformats/qjpeg.dll)
ship(bin ${PROJECT_SOURCE_DIR}/resources/windows/qt.conf)
foreach(catalogue IN LISTS catalogues)
    string(REGEX REPLACE ".*/mazewright_(.+)\\.ts" "\\1" language ${catalogue})
    ship(share/mazewright/translations /usr/share/qt6/translations/qtbase_${language}.qm)
endforeach()
if(MAZEWRIGHT_TESTS)
    file(COPY ${prefix}/bin/Qt6Test.dll DESTINATION ${PROJECT_BINARY_DIR}/bin)
    file(COPY ${prefix}/plugins/platforms/qoffscreen.dll DESTINATION ${PROJECT_BINARY_DIR}/bin/platforms)
endif()

install(FILES resources/windows/README.txt DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME mazewright.txt)
install(DIRECTORY ${prefix}/share/licences/ DESTINATION licences)

add_custom_target(windows_packages
    COMMAND ${PROJECT_SOURCE_DIR}/tools/windows/package.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION} VERBATIM)
add_dependencies(windows_packages mazewright mazetool)
