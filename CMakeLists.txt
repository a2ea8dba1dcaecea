cmake_minimum_required(VERSION 3.25)
project(Tableside VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

option(BUILD_TESTING "Build the tests and benchmarks" ON)
option(TABLESIDE_COMPILE_HEADERS "Treat headers as sources, to check that each compiles alone" OFF)
option(TABLESIDE_SANITIZE "Build with Clang's sanitizers, and build the fuzzer" OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Svg Charts Sql Network WebSockets LinguistTools)
find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

if(TABLESIDE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
                        -fsanitize-ignorelist=${PROJECT_SOURCE_DIR}/tests/undefined-in-qt.txt)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(TABLESIDE_SANITIZE QT_FORCE_ASSERTS _GLIBCXX_ASSERTIONS)
endif()

if(MINGW)
    # A unity batch has more sections than a Windows object file holds by default.
    add_compile_options(-Wa,-mbig-obj)
endif()

include(cmake/Layers.cmake)

add_subdirectory(models)
add_subdirectory(ui)
add_subdirectory(app)
include(cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
