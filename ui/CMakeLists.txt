puzzlebox_headers(ui_headers USES Qt6::Widgets OPTIONS ${PUZZLEBOX_WIDGET_OPTIONS}
    HEADERS <QApplication> <QBoxLayout> <QCheckBox> <QLabel> <QMenu> <QMouseEvent> <QPainter>
        <QPushButton> <QScrollArea> <QSettings> <QSlider> <QSpinBox> <QThreadPool> <QTimer>)

add_subdirectory(theme)
add_subdirectory(widgets)
add_subdirectory(actions)
add_subdirectory(models)
add_subdirectory(board)
add_subdirectory(results)
add_subdirectory(sharing)
add_subdirectory(library)
add_subdirectory(play)
add_subdirectory(history)
add_subdirectory(replay)
add_subdirectory(train)
add_subdirectory(home)
add_subdirectory(shell)
add_subdirectory(games)
