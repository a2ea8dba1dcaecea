tableside_layer(app MOC FOLDER ${CMAKE_CURRENT_SOURCE_DIR} USES tableside_ui)
target_compile_definitions(tableside_app PRIVATE TABLESIDE_VERSION="${PROJECT_VERSION}")

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} COMMAND Qt6::lrelease -silent ${catalogue} -qm ${compiled})
    list(APPEND compiled_catalogues ${compiled})
endforeach()
qt_add_resources(tableside_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${compiled_catalogues})

add_executable(tableside main.cpp)
target_link_libraries(tableside PRIVATE tableside_app)
tableside_warnings(tableside)
