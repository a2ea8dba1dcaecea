set(here ${CMAKE_CURRENT_SOURCE_DIR})

if(TABLESIDE_SANITIZE)
    # Every parser is in these layers, so only they tell the fuzzer where it has been.
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

tableside_layer(rules FOLDER ${here}/rules USES Qt6::Core)
tableside_resources(tableside_rules maps/*.json armies/*.json missions/*.json)
target_precompile_headers(tableside_rules PRIVATE <QtCore>)

tableside_layer(files FOLDER ${here}/files USES tableside_rules)

find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)
tableside_layer(rosters FOLDER ${here}/rosters USES tableside_files PkgConfig::libzip)

tableside_layer(journal MOC FOLDER ${here}/journal USES tableside_files Qt6::Sql)
tableside_layer(reference FOLDER ${here}/reference USES tableside_rules Qt6::Sql)
tableside_resources(tableside_reference rules/*/*.md rules/pictures/*.svg)
tableside_layer(presenters MOC FOLDER ${here}/presenters USES tableside_journal tableside_reference tableside_rosters)
tableside_layer(tables MOC FOLDER ${here}/tables USES tableside_presenters)

pkg_check_modules(md4c REQUIRED IMPORTED_TARGET GLOBAL md4c-html)
tableside_layer(phones MOC FOLDER ${here}/phones USES tableside_tables Qt6::WebSockets PkgConfig::md4c)
tableside_resources(tableside_phones phone/*.html phone/*.css phone/*.js motifs/*.svg)
