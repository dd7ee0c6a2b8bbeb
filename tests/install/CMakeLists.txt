# A program outside this project, which InstallTest builds against an installed libmaze.
cmake_minimum_required(VERSION 3.22)
project(outside LANGUAGES CXX)
find_package(maze REQUIRED)
add_executable(outside outside.cpp subclasses.cpp)
target_link_libraries(outside PRIVATE maze::maze)
