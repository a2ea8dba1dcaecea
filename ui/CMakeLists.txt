tableside_layer(ui MOC FOLDER ${CMAKE_CURRENT_SOURCE_DIR} USES tableside_tables Qt6::Widgets Qt6::Charts)
tableside_resources(tableside_ui demos/*.json)
target_precompile_headers(tableside_ui PRIVATE <QtWidgets>)
