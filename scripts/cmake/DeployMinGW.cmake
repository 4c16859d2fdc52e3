# Copies Qt and the compiler's libraries beside the programs. A cross build has no windeployqt.

set(files "")
foreach(plugin platforms/qwindows styles/qmodernwindowsstyle sqldrivers/qsqlite imageformats/qsvg
        iconengines/qsvgicon renderers/openglrenderer multimedia/windowsmediaplugin)
    set(file "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll")
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES "${file}" DESTINATION bin/${kind})
    list(APPEND files "${file}")
endforeach()

set(folders "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
# What is not found is Windows' own.
install(CODE "
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND \"${CMAKE_OBJDUMP}\")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES \"$<TARGET_FILE:puzzlebox>\" MODULES ${files}
        DIRECTORIES ${folders} RESOLVED_DEPENDENCIES_VAR found UNRESOLVED_DEPENDENCIES_VAR system)
    file(INSTALL \${found} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/bin\")")

# A 64-bit installer, which Wine runs without its 32-bit half.
set(CPACK_NSIS_EXECUTABLE_PRE_ARGUMENTS [["-XTarget amd64-unicode"]])
