# Holds the precompiled header that every widget target reuses.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(ui_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
target_link_libraries(ui_headers PRIVATE Qt6::Widgets)
target_precompile_headers(ui_headers PRIVATE
    <QApplication> <QBoxLayout> <QJsonObject> <QLabel> <QMenu> <QMouseEvent> <QPainter>
    <QPushButton> <QSettings> <QTimer> <algorithm> <expected> <functional> <map> <memory> <span>)

add_subdirectory(kit)
add_subdirectory(models)
add_subdirectory(play)
add_subdirectory(history)
add_subdirectory(replay)
add_subdirectory(shell)
add_subdirectory(games)
