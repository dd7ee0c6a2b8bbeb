find_package(Qt6 6.4 REQUIRED COMPONENTS Gui Test)
find_package(rapidcheck REQUIRED)

# Tests wait for little but the compiler.
if(NOT MSVC)
    add_compile_options($<$<CONFIG:Release>:-O0>)
endif()

add_library(test_support STATIC)
add_sources_under(test_support support)
target_link_libraries(test_support PUBLIC maze Qt6::Test)
target_compile_definitions(test_support PUBLIC QT_NO_KEYWORDS PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")

# One program for a folder of tests, and one CTest entry for each MAZE_SUITE in it.
function(add_test_program folder)
    set(target ${folder}_tests)
    add_executable(${target})
    add_sources_under(${target} ${folder})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    target_link_libraries(${target} PRIVATE test_support ${ARGN})
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} suite REGEX "^MAZE_SUITE\\(")
        if(suite MATCHES "\\((.+)\\)")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${target} ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 LABELS ${folder})
        endif()
    endforeach()
endfunction()

add_test_program(libmaze rapidcheck fuzz_targets)
target_precompile_headers(libmaze_tests PRIVATE ${common_pch} <nlohmann/json.hpp> <QTest>)
# CTest would otherwise show these suites as passed when the real levels are absent.
set_tests_properties(RealLevelsTest RealMapsTest PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: .*initTestCase")

# A program that is not instrumented cannot link to a library that is.
if(CMAKE_CROSSCOMPILING)
    add_test(NAME InstallTest COMMAND ${CMAKE_CURRENT_LIST_DIR}/windows/install_test.sh ${PROJECT_BINARY_DIR} ${PROJECT_VERSION})
    add_test(NAME ShortWindowsTest COMMAND ${CMAKE_CURRENT_LIST_DIR}/windows/short_test.sh $<TARGET_FILE:mazetool>)
elseif(NOT MAZEWRIGHT_SANITIZE AND NOT MAZEWRIGHT_THREAD_SANITIZE)
    add_test(NAME InstallTest COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DEDITOR=${MAZEWRIGHT_EDITOR}
        -DGENERATOR=${CMAKE_GENERATOR} -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_LIST_DIR}/install/check.cmake)
endif()
# Here too, so that the linter sees it.
add_library(outside OBJECT install/outside.cpp install/subclasses.cpp)
target_link_libraries(outside PRIVATE maze)

if(MAZEWRIGHT_EDITOR)
    add_test(NAME GermanIsComplete COMMAND ${CMAKE_COMMAND} "-DLUPDATE=${lupdate_command}"
        -DCATALOGUE=${PROJECT_SOURCE_DIR}/translations/mazewright_de.ts -DCOPY=${CMAKE_CURRENT_BINARY_DIR}/mazewright_de.ts
        -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_LIST_DIR}/translations.cmake)
    add_test_program(app Qt6::Gui)
    add_dependencies(app_tests mazetool mazewright)

    add_test_program(editor editor Qt6::Svg)
    add_dependencies(editor_tests editor_data mazewright)
    if(MINGW)
        # The QTRY macros of Qt 6.8 narrow a number.
        target_compile_options(editor_tests PRIVATE -Wno-conversion)
    endif()
    target_precompile_headers(editor_tests PRIVATE ${common_pch} <QtWidgets> <QTest>)

    if(MAZEWRIGHT_BENCHMARKS)
        find_package(benchmark REQUIRED)
        add_executable(benchmarks)
        add_sources_under(benchmarks bench)
        target_link_libraries(benchmarks PRIVATE test_support editor Qt6::Svg benchmark::benchmark)
    endif()
endif()
