include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR share/doc/tableside)

if(WIN32)
    # Qt's tool brings Qt, and CMake brings the other libraries.
    cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
    install(TARGETS tableside tableside-window
            RUNTIME_DEPENDENCIES DIRECTORIES ${compiler_folder} PRE_EXCLUDE_REGEXES "^api-ms-" "^ext-ms-"
                                 POST_EXCLUDE_REGEXES "[Ss]ystem32"
            RUNTIME)
else()
    install(TARGETS tableside BUNDLE DESTINATION .)
endif()
if(WIN32 OR APPLE)
    # This form of the command needs Qt 6.5.
    qt_generate_deploy_app_script(TARGET tableside OUTPUT_SCRIPT deploy NO_UNSUPPORTED_PLATFORM_ERROR)
    install(SCRIPT ${deploy})
endif()
install(FILES README.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY docs resources/demos DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(UNIX AND NOT APPLE)
    install(FILES packaging/org.tableside.Tableside.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/org.tableside.Tableside.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
    install(FILES packaging/tableside-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME tableside.xml)
    install(FILES packaging/tableside.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES packaging/tableside.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

if(WIN32)
    set(CPACK_GENERATOR ZIP)
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
else()
    set(CPACK_GENERATOR DEB)
    # A .deb needs the libraries of the release that it was built on, so its name says which.
    cmake_host_system_information(RESULT system QUERY DISTRIB_ID)
    cmake_host_system_information(RESULT release QUERY DISTRIB_VERSION_ID)
    set(CPACK_DEBIAN_PACKAGE_RELEASE 1+${system}${release})
endif()
set(CPACK_PACKAGE_NAME tableside)
set(CPACK_PACKAGE_CONTACT "The Tableside project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Keep the score beside a real board")
set(CPACK_PACKAGE_DESCRIPTION "Guides Age of Steam, History of the World, Neutronium and Warhammer 40,000.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are loaded while running, so no scan of the program finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "fonts-inter, fonts-material-design-icons-iconfont, qt6-translations-l10n, qt6-wayland")
include(CPack)
