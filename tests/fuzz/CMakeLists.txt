add_library(fuzz_targets STATIC targets.cpp targets.h)
target_link_libraries(fuzz_targets PUBLIC maze)
target_compile_definitions(fuzz_targets PRIVATE SAMPLES_FOLDER="${PROJECT_SOURCE_DIR}/resources/samples")

# Any compiler can check this, though only libFuzzer makes a program of it.
add_library(fuzz_main OBJECT main.cpp)
target_link_libraries(fuzz_main PUBLIC fuzz_targets)

if(MAZEWRIGHT_FUZZ)
    add_executable(fuzzer)
    target_link_libraries(fuzzer PRIVATE fuzz_main)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
