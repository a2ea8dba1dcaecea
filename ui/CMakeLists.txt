find_package(PkgConfig REQUIRED)
pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET GLOBAL libqrencode)
tableside_layer(ui MOC FOLDER ${CMAKE_CURRENT_SOURCE_DIR} USES tableside_tables Qt6::Widgets Qt6::Svg Qt6::Charts Qt6::Network
                tableside_phones PkgConfig::qrencode)
tableside_resources(tableside_ui demos/*.json icons/*.png)
target_precompile_headers(tableside_ui PRIVATE <QtWidgets>)

find_package(Qt6 QUIET COMPONENTS DBus)
if(TARGET Qt6::DBus AND UNIX AND NOT APPLE)
    target_link_libraries(tableside_ui PRIVATE Qt6::DBus)
    target_compile_definitions(tableside_ui PRIVATE TABLESIDE_HAS_DBUS)
endif()
