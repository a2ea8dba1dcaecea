function(tableside_warnings target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wnon-virtual-dtor
                                                 -Wno-missing-field-initializers -Wno-missing-braces)
    endif()
    # GCC takes the temporaries of a conditional member initialiser for uninitialised.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
    target_compile_definitions(${target} PRIVATE QT_DISABLE_DEPRECATED_BEFORE=0x060400 QT_NO_FOREACH)
endfunction()

# Makes the library `tableside_<name>` from every source under FOLDER. Its headers are reached as "<name>/...",
# through a link that only the layers above it can see, so an include against the grain does not compile.
function(tableside_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC" "FOLDER" "USES")
    set(target tableside_${name})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDER}/*.cpp ${arg_FOLDER}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${target} STATIC ${sources})
    # A header with a source of its own name is that source's first include, so it is compiled alone already.
    foreach(file ${sources})
        string(REGEX REPLACE "\\.h$" ".cpp" source ${file})
        if(TABLESIDE_COMPILE_HEADERS AND NOT EXISTS ${source})
            set_source_files_properties(${file} PROPERTIES LANGUAGE CXX)
        endif()
    endforeach()

    if(CMAKE_HOST_WIN32)
        # Links need special rights on Windows. There every layer sees its neighbours, and other systems keep the order.
        cmake_path(GET arg_FOLDER PARENT_PATH headers)
    else()
        set(headers ${PROJECT_BINARY_DIR}/layers/${name})
        file(MAKE_DIRECTORY ${headers})
        file(CREATE_LINK ${arg_FOLDER} ${headers}/${name} SYMBOLIC)
    endif()
    target_include_directories(${target} PUBLIC ${headers})
    target_link_libraries(${target} PUBLIC ${arg_USES})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC} AUTOGEN_ORIGIN_DEPENDS OFF)
    tableside_warnings(${target})
endfunction()

# Compiles the files of resources/ that match the patterns into a target, under ":/".
function(tableside_resources target)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/ OUTPUT_VARIABLE patterns)
    file(GLOB files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
