puzzlebox_headers(ui_test_headers USES Qt6::Test Qt6::Widgets OPTIONS ${PUZZLEBOX_TEST_OPTIONS}
    HEADERS <QApplication> <QBoxLayout> <QCheckBox> <QLabel> <QMainWindow> <QMenu> <QPushButton>
        <QScrollArea> <QSettings> <QSignalSpy> <QSlider> <QTemporaryDir> <QTest> <QTimer>)

add_subdirectory(support)
add_subdirectory(access)
add_subdirectory(robustness)
add_subdirectory(games/maze)
add_subdirectory(games/sliding)
add_subdirectory(games/minecube)
add_subdirectory(games/twenty48)
add_subdirectory(history)
add_subdirectory(kills)
add_subdirectory(shell)
add_subdirectory(train)
add_subdirectory(bench)
add_subdirectory(games/tower)
