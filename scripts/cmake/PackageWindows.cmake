# Icons and version data in both programs, Qt beside them, and an NSIS installer.

set(sources "${PUZZLEBOX_PACKAGING}/windows")

function(puzzlebox_add_version_data program description)
    set(script "${PUZZLEBOX_GENERATED}/${program}.rc")
    configure_file("${sources}/version.rc.in" "${script}" @ONLY)
    target_sources(${program} PRIVATE "${script}")
    set_source_files_properties("${script}" TARGET_DIRECTORY ${program}
        PROPERTIES OBJECT_DEPENDS "${PUZZLEBOX_ICONS}/puzzlebox.ico")
    add_dependencies(${program} icons)
endfunction()
puzzlebox_add_version_data(puzzlebox "Puzzlebox")
puzzlebox_add_version_data(puzzlebox-cli "Puzzlebox command line")

install(TARGETS puzzlebox puzzlebox-cli DESTINATION bin)
puzzlebox_install_documents(. LICENSE)

set(runtime "")
if(MSVC)
    # The libraries themselves; windeployqt would add their installer, which nothing runs.
    include(InstallRequiredSystemLibraries)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        set(runtime NO_COMPILER_RUNTIME)
    endif()
endif()
set(plugins platforms/qwindows sqldrivers/qsqlite imageformats/qsvg renderers/openglrenderer)
list(TRANSFORM plugins REPLACE "(.+)" "plugins/\\1$<$<AND:$<BOOL:${MSVC}>,$<CONFIG:Debug>>:d>.dll")
# The command line needs nothing that the window does not.
if(CMAKE_CROSSCOMPILING)
    include(scripts/cmake/DeployMinGW.cmake)
else()
    puzzlebox_deploy_qt(bin/puzzlebox.exe ARGUMENTS ${runtime} EXPECT ${plugins})
endif()

set(CPACK_GENERATOR NSIS)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Puzzlebox)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Puzzlebox)
set(CPACK_PACKAGE_EXECUTABLES puzzlebox Puzzlebox)
set(CPACK_NSIS_MUI_ICON "${PUZZLEBOX_ICONS}/puzzlebox.ico")
set(CPACK_NSIS_MUI_UNIICON "${PUZZLEBOX_ICONS}/puzzlebox.ico")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\puzzlebox.exe]])
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
file(TO_NATIVE_PATH "${sources}/install.nsh" on_install)
file(TO_NATIVE_PATH "${sources}/uninstall.nsh" on_uninstall)
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "!include \"${on_install}\"")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "!include \"${on_uninstall}\"")
