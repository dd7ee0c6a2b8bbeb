find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
# Debian's utf8proc and libcsv come without CMake packages.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

add_library(maze SHARED)
add_sources_under(maze .)
compile_in_groups(maze)
# The macros of <windows.h> must not reach its neighbours.
set_source_files_properties(core/system/windows.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_precompile_headers(maze PRIVATE ${common_pch})
target_include_directories(maze PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_include_directories(maze SYSTEM PRIVATE ${UTF8PROC_INCLUDE_DIR} ${CSV_INCLUDE_DIR})
target_compile_features(maze PUBLIC cxx_std_20)
target_link_libraries(maze PUBLIC nlohmann_json::nlohmann_json tl::expected PRIVATE fmt::fmt ZLIB::ZLIB
    Threads::Threads ${UTF8PROC_LIBRARY} ${CSV_LIBRARY})
# Lets the compiler inline within the library, which the simulation's inner loops need.
target_compile_options(maze PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_link_options(maze PRIVATE $<$<PLATFORM_ID:Linux>:-Wl,-Bsymbolic-functions>)
set_target_properties(maze PROPERTIES
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    VISIBILITY_INLINES_HIDDEN ON
    WINDOWS_EXPORT_ALL_SYMBOLS ON)
