cmake_minimum_required(VERSION 3.22)
project(Mazewright VERSION 0.2.0 LANGUAGES CXX)

option(MAZEWRIGHT_EDITOR "Build the editor, which needs Qt" ON)
option(MAZEWRIGHT_TESTS "Build the tests, which need Qt Test and RapidCheck" ON)
option(MAZEWRIGHT_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)
option(MAZEWRIGHT_UNITY "Compile files in small groups, which makes a first build quicker" ON)
option(MAZEWRIGHT_THREAD_SANITIZE "Build with the thread sanitizer" OFF)
option(MAZEWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(MAZEWRIGHT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(MAZEWRIGHT_FUZZ "Build the fuzzer, which needs Clang and libFuzzer" OFF)

include(GNUInstallDirs)
include(cmake/Settings.cmake)
include(cmake/WindowsResources.cmake)

add_subdirectory(libmaze)
add_subdirectory(app/mazetool)

if(MAZEWRIGHT_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Network PrintSupport Svg Widgets)
    add_subdirectory(editor)
    add_subdirectory(app/mazewright)
    include(cmake/Messages.cmake)
endif()

include(cmake/Install.cmake)
if(WIN32 AND CMAKE_CROSSCOMPILING)
    include(cmake/WindowsPackage.cmake)
endif()

if(MAZEWRIGHT_TESTS OR MAZEWRIGHT_FUZZ)
    add_subdirectory(tests/fuzz)
endif()

if(MAZEWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
