# Compiler settings that every target shares.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
# An edit inside libmaze need not link every program again.
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
# Installed programs find the library wherever the installation is moved.
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY ${CMAKE_INSTALL_FULL_BINDIR} OUTPUT_VARIABLE to_library)
set(CMAKE_INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_library}")

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${MAZEWRIGHT_WERROR}>:/WX>)
else()
    # -O3 compiles much more slowly, and makes g++ 12 warn falsely about std::string.
    string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
    add_compile_options(-Wall -Wextra -Wconversion $<$<BOOL:${MAZEWRIGHT_WERROR}>:-Werror>)
endif()

if(WIN32)
    add_compile_definitions(NOMINMAX)
endif()
if(MINGW)
    # Groups of files have more sections than a plain object file can. The stack is as large as on Linux.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(-Wl,--stack,8388608)
endif()

if(MAZEWRIGHT_FUZZ)
    set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only")
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # Clang's -Wconversion takes in signs, which g++'s does not.
    add_compile_options(-Wno-sign-conversion -Wno-deprecated-declarations)
endif()

if(MAZEWRIGHT_SANITIZE OR MAZEWRIGHT_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

if(MAZEWRIGHT_THREAD_SANITIZE)
    add_compile_options(-fsanitize=thread)
    add_link_options(-fsanitize=thread)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # The sloppiness lets ccache work with precompiled headers; the base folder lets checkouts share it.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options(-fpch-preprocess)
    endif()
endif()

set(common_pch ${CMAKE_CURRENT_LIST_DIR}/common_pch.h)

# Adds every source file in and below the given folders to a target.
function(add_sources_under target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
endfunction()

# Compiles a target's files in small groups, since neighbours instantiate much the same templates. Private names must
# therefore differ within a folder. A group stays within its folder, so that a new file regroups only that.
function(compile_in_groups target)
    if(NOT MAZEWRIGHT_UNITY)
        return()
    endif()
    set(group_size 4)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        cmake_path(GET name PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in/${folder}" folder)
        list(LENGTH ${folder} earlier)
        list(APPEND ${folder} ${source})
        math(EXPR group "${earlier} / ${group_size}")
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder}_${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # g++ takes each file of a group for a header.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Qt 6.4's moc cannot parse libstdc++'s <concepts>; this include guard makes it skip the header.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
