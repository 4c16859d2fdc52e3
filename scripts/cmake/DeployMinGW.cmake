# Copies Qt and the compiler's libraries beside the programs. A cross build has no windeployqt, and
# CMake's own search lowers the case of names. tests/platforms/wine shows that none is missing.

foreach(module Core Concurrent Gui Widgets Sql Svg Network OpenGL OpenGLWidgets Charts Multimedia
        3DCore 3DRender)
    install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}/Qt6${module}.dll" DESTINATION bin)
endforeach()

foreach(plugin platforms/qwindows styles/qmodernwindowsstyle sqldrivers/qsqlite imageformats/qsvg
        iconengines/qsvgicon renderers/openglrenderer multimedia/windowsmediaplugin)
    cmake_path(GET plugin PARENT_PATH kind)
    install(FILES "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll" DESTINATION bin/${kind})
endforeach()

foreach(library libgcc_s_seh-1 libstdc++-6 libwinpthread-1 zlib1)
    find_file(PUZZLEBOX_${library} ${library}.dll PATHS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES}
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    install(FILES "${PUZZLEBOX_${library}}" DESTINATION bin)
endforeach()

# A 64-bit installer, which Wine runs without its 32-bit half.
set(CPACK_NSIS_DEFINES "Target amd64-unicode")
