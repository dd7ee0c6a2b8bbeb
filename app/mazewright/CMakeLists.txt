find_package(fmt REQUIRED)

add_executable(mazewright WIN32)
add_sources_under(mazewright .)
target_link_libraries(mazewright PRIVATE editor fmt::fmt)
add_windows_resources(mazewright Mazewright)
