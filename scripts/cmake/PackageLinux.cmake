# The freedesktop.org files, and a Debian package. Qt is never bundled: only the system's own copy
# loads the system's input methods, without which Chinese cannot be typed.

set(sources "${PUZZLEBOX_PACKAGING}/linux")
set(share "${CMAKE_INSTALL_DATAROOTDIR}")
set(documents "${share}/doc/puzzlebox")

set_target_properties(puzzlebox puzzlebox-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS puzzlebox puzzlebox-cli)

foreach(name metainfo.xml copyright changelog)
    configure_file("${sources}/${name}.in" "${PUZZLEBOX_GENERATED}/${name}" @ONLY)
endforeach()
install(FILES "${sources}/puzzlebox.desktop" DESTINATION "${share}/applications")
install(FILES "${sources}/mime.xml" DESTINATION "${share}/mime/packages" RENAME puzzlebox.xml)
install(FILES "${PUZZLEBOX_GENERATED}/metainfo.xml" DESTINATION "${share}/metainfo"
    RENAME ${PUZZLEBOX_ID}.metainfo.xml)
install(FILES "${PUZZLEBOX_ICON_SOURCE}" DESTINATION "${share}/icons/hicolor/scalable/apps")
foreach(side IN LISTS PUZZLEBOX_ICON_SIDES)
    install(FILES "${PUZZLEBOX_ICONS}/${side}.png" RENAME puzzlebox.png
        DESTINATION "${share}/icons/hicolor/${side}x${side}/apps")
endforeach()

set(changelog "${PUZZLEBOX_GENERATED}/changelog")
add_custom_command(OUTPUT "${changelog}.gz" DEPENDS "${changelog}"
    COMMAND gzip -9 --no-name --keep --force "${changelog}" VERBATIM)
target_sources(installable PRIVATE "${changelog}.gz")
puzzlebox_install_documents("${documents}" "${PUZZLEBOX_GENERATED}/copyright" "${changelog}.gz")

function(puzzlebox_install_manual program summary other)
    set(page "${PUZZLEBOX_GENERATED}/${program}.6")
    set(script "${PROJECT_SOURCE_DIR}/scripts/cmake/ManualPage.cmake")
    add_custom_command(OUTPUT "${page}.gz" DEPENDS ${program} "${sources}/manual.in" "${script}"
        COMMAND "${CMAKE_COMMAND}" "-Dexecutable=$<TARGET_FILE:${program}>" "-Doutput=${page}"
            "-Dtemplate=${sources}/manual.in" -Dprogram=${program} "-Dsummary=${summary}"
            -Dother=${other} -Dversion=${PROJECT_VERSION} -Dday=${PUZZLEBOX_RELEASE_DAY}
            "-Ddocuments=${documents}/docs" -P "${script}"
        VERBATIM)
    target_sources(installable PRIVATE "${page}.gz")
    install(FILES "${page}.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
endfunction()
puzzlebox_install_manual(puzzlebox "fair puzzles, with replays and reviews" puzzlebox-cli)
puzzlebox_install_manual(puzzlebox-cli "generate, solve, import and export puzzles" puzzlebox)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Five puzzle games in English and Chinese: Minecube, Sliding Puzzle, Echo Maze,
Magic Tower and 2048. Every move is saved, and every game can be replayed and
reviewed by an engine that says what was better. A command line generates,
solves, imports and exports.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so hidden from dpkg-shlibdeps. The other plugins come with their
# libraries, as tests/package/check-deb verifies.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fcitx5-frontend-qt6, qt6-wayland")
