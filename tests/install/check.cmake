# Installs the build into a scratch folder, moves that, and uses what is there.
set(scratch ${BUILD}/install-test)
set(prefix "${scratch}/moved here")

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output ERROR_VARIABLE output RESULT_VARIABLE status)
    if(NOT status EQUAL 0)
        message(FATAL_ERROR "${ARGN}\n${output}")
    endif()
    set(output ${output} PARENT_SCOPE)
endfunction()

file(REMOVE_RECURSE ${scratch})
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${scratch}/first)
file(RENAME ${scratch}/first ${prefix})
set(sample ${prefix}/share/mazewright/samples/mcminos/1-first-bites.asx)

run(${prefix}/bin/mazetool check ${prefix}/share/mazewright/samples)
if(EDITOR)
    run(${prefix}/bin/mazewright --export-image ${scratch}/level.png ${sample})
    foreach(file translations/mazewright_de.qm manual/README.md manual/images/editor.png)
        file(SIZE ${prefix}/share/mazewright/${file} size)
    endforeach()
endif()

run(${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR} -B ${scratch}/outside -G ${GENERATOR}
    -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_PREFIX_PATH=${prefix})
run(${CMAKE_COMMAND} --build ${scratch}/outside)
run(${scratch}/outside/outside ${sample})
if(NOT output STREQUAL "First bites\n")
    message(FATAL_ERROR "The outside program printed: ${output}")
endif()
file(REMOVE_RECURSE ${scratch})
