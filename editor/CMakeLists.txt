find_package(Threads REQUIRED)

add_library(editor STATIC)
add_sources_under(editor .)
compile_in_groups(editor)
set_target_properties(editor PROPERTIES AUTOMOC ON)
target_precompile_headers(editor PRIVATE ${common_pch} <QtWidgets>)
target_link_libraries(editor PUBLIC maze Qt6::Widgets PRIVATE Qt6::Svg Threads::Threads)
target_compile_definitions(editor
    PUBLIC QT_NO_KEYWORDS
    PRIVATE MAZEWRIGHT_VERSION="${PROJECT_VERSION}")

set(resource_folder ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS
    ${resource_folder}/art/* ${resource_folder}/icons/* ${resource_folder}/samples/*)
qt_add_resources(editor resources PREFIX / BASE ${resource_folder} FILES ${resources})
