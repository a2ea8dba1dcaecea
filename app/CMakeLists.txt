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
set_target_properties(tableside PROPERTIES MACOSX_BUNDLE ON MACOSX_BUNDLE_BUNDLE_NAME Tableside
                      MACOSX_BUNDLE_GUI_IDENTIFIER org.tableside.Tableside
                      MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})

# A Windows program either opens a console or has none to print to, so the window and the commands each get one.
if(WIN32)
    add_executable(tableside-window WIN32 main.cpp)
    target_link_libraries(tableside-window PRIVATE tableside_app)
endif()
