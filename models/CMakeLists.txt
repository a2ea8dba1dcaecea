set(here ${CMAKE_CURRENT_SOURCE_DIR})

tableside_layer(rules FOLDER ${here}/rules USES Qt6::Core)
tableside_resources(tableside_rules maps/*.json armies/*.json)
target_precompile_headers(tableside_rules PRIVATE <QtCore>)

tableside_layer(files FOLDER ${here}/files USES tableside_rules)
tableside_layer(journal MOC FOLDER ${here}/journal USES tableside_files Qt6::Sql)
tableside_layer(tables MOC FOLDER ${here}/tables USES tableside_journal)
