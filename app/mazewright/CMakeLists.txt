add_executable(mazewright WIN32 main.cpp)
target_link_libraries(mazewright PRIVATE editor)
