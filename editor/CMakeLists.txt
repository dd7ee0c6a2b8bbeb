find_package(Threads REQUIRED)

add_library(editor STATIC)
add_sources_under(editor .)
compile_in_groups(editor)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_precompile_headers(editor PRIVATE ${common_pch} <QtWidgets>)
target_link_libraries(editor PUBLIC maze Qt6::Widgets PRIVATE Qt6::Network Qt6::PrintSupport Qt6::Svg Threads::Threads)
target_compile_definitions(editor
    PUBLIC QT_NO_KEYWORDS
    PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")

# The macros of <windows.h> must not reach its neighbours.
set_source_files_properties(shell/hand_over.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Most of the editor only waits for the designer, and -O1 compiles much sooner. These files run for every cell of a repaint.
if(NOT MSVC)
    target_compile_options(editor PRIVATE $<$<CONFIG:Release>:-O1>)
    set_source_files_properties(art/sprites.cpp art/tile_cache.cpp canvas/overlays.cpp games/gruntz/figure.cpp
        games/gruntz/map_art.cpp games/gruntz/terrain_art.cpp games/mcminos/board_art.cpp
        # g++ crashes on a precompiled header that was made with another -O.
        PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2> SKIP_PRECOMPILE_HEADERS ON)
endif()

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    ${resource_folder}/art/* ${resource_folder}/icons/* ${resource_folder}/prefabs/* ${resource_folder}/samples/*)
qt_add_resources(editor resources PREFIX / BASE ${resource_folder} FILES ${resources})
