# The target `messages` collects every string to translate, libmaze's included, in messages.ts.
# Its warning "Qualifying with unknown namespace" is harmless; see editor/common/words.cpp.
add_custom_target(messages
    COMMAND ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}/lupdate
            -silent -no-obsolete -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=MAZE_DECLARE_TR
            -I . app editor libmaze -ts ${PROJECT_BINARY_DIR}/messages.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
