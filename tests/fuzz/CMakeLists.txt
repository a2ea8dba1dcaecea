# Compiled in every build, so that the compiler and clang-tidy check it. Only Clang can link it.
add_library(tableside_fuzz_objects OBJECT fuzzer.cpp json_mutator.cpp)
target_link_libraries(tableside_fuzz_objects PUBLIC tableside_support)
tableside_warnings(tableside_fuzz_objects)

if(TABLESIDE_SANITIZE)
    add_executable(tableside_fuzz)
    target_link_libraries(tableside_fuzz PRIVATE tableside_fuzz_objects)
    target_link_options(tableside_fuzz PRIVATE -fsanitize=fuzzer)
endif()
