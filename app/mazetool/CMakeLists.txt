find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(mazetool)
add_sources_under(mazetool .)
compile_in_groups(mazetool)
target_compile_definitions(mazetool PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(mazetool PRIVATE maze CLI11::CLI11 fmt::fmt $<$<PLATFORM_ID:Windows>:shlwapi>)
add_windows_resources(mazetool "Mazewright's command line")
# The macros of <windows.h> must not reach its neighbours.
set_source_files_properties(console.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The work is done in libmaze, and optimising CLI11 takes long.
if(NOT MSVC)
    target_compile_options(mazetool PRIVATE $<$<CONFIG:Release>:-O0>)
endif()
