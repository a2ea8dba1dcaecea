find_package(Qt6 REQUIRED COMPONENTS Test)

tableside_layer(support FOLDER ${CMAKE_CURRENT_SOURCE_DIR}/support USES tableside_app Qt6::Test)
target_compile_definitions(tableside_support PRIVATE TABLESIDE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           TABLESIDE_PROGRAM="$<TARGET_FILE:tableside>")

# One program holds every suite, since each program would compile Qt's headers and link again.
file(GLOB_RECURSE suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
add_executable(tableside_tests main.cpp ${suites})
target_link_libraries(tableside_tests PRIVATE tableside_support)
target_precompile_headers(tableside_tests PRIVATE <QtTest> <QtWidgets>)
target_compile_options(tableside_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
set_target_properties(tableside_tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
tableside_warnings(tableside_tests)
add_dependencies(tableside_tests tableside)

foreach(suite ${suites})
    string(REPLACE _test.cpp "" name ${suite})
    add_test(NAME ${name} COMMAND tableside_tests ${name})
endforeach()

# The longest suite starts first, so that no core waits for it at the end.
set_tests_properties(ui/layout PROPERTIES COST 100)

add_test(NAME ui/icons_without_fonts COMMAND tableside_tests ui/looks everyIconHasInk)
add_test(NAME ui/layout_without_fonts COMMAND tableside_tests ui/layout everyScreenCanBeReadAndHit:en-wide)
set_tests_properties(ui/icons_without_fonts ui/layout_without_fonts
                     PROPERTIES ENVIRONMENT FONTCONFIG_FILE=${CMAKE_CURRENT_SOURCE_DIR}/fixtures/plain-fonts.conf)

add_subdirectory(bench)
add_subdirectory(fuzz)
