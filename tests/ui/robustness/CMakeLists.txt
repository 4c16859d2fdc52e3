puzzlebox_tests(ui_robustness WIDGETS
    TESTS player_text_test.cpp pointer_test.cpp random_input_test.cpp
    USES test_window ui_maze ui_minecube_board ui_sliding ui_tower ui_twenty48)

foreach(factor 1.25 1.5 2)
    puzzlebox_window_test(ui_robustness.pointer_at_${factor}
        $<TARGET_FILE:ui_robustness_tests> pointer_test)
    set_tests_properties(ui_robustness.pointer_at_${factor} PROPERTIES
        ENVIRONMENT QT_SCALE_FACTOR=${factor})
endforeach()
