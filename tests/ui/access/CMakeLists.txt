puzzlebox_tests(ui_access WIDGETS
    TESTS colour_test.cpp keyboard_test.cpp names_test.cpp narration_test.cpp
    USES test_window ui_maze ui_minecube_board ui_tower)

# Qt sends accessibility events only while a bus for them is up.
find_program(DBUS_RUN_SESSION dbus-run-session)
if(DBUS_RUN_SESSION AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    puzzlebox_window_test(ui_access.events
        ${DBUS_RUN_SESSION} $<TARGET_FILE:ui_access_tests> narration_test)
    set_tests_properties(ui_access.events PROPERTIES
        ENVIRONMENT QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1)
endif()
