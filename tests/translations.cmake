# Fails if a catalogue lacks a string of the source, or has one unfinished.
file(COPY_FILE ${CATALOGUE} ${COPY})
execute_process(COMMAND ${LUPDATE} ${COPY} ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(READ ${COPY} messages)
string(REGEX MATCHALL "<source>[^<]*</source>[ \n]*(<[a-z]*comment>[^<]*</[a-z]*comment>[ \n]*)*<translation type=\"unfinished" unfinished "${messages}")
if(messages MATCHES "type=\"unfinished\"" OR NOT messages MATCHES "</message>")
    message(FATAL_ERROR "Build the target `messages`, and translate these in ${CATALOGUE}:\n${unfinished}")
endif()
