#pragma once

#include "ui/actions/key_bindings.h"

/// The commands that have one name and one key on every page.
namespace puzzlebox::ui::command {

#ifdef Q_OS_WIN
inline constexpr QKeyCombination redoKey = Qt::CTRL | Qt::Key_Y;
#else
inline constexpr QKeyCombination redoKey = Qt::CTRL | Qt::SHIFT | Qt::Key_Z;
#endif

#ifdef Q_OS_MACOS
// Qt::CTRL is ⌘ there, and ⌘H hides the application.
inline constexpr QKeyCombination historyKey = Qt::CTRL | Qt::Key_Y;
#else
inline constexpr QKeyCombination historyKey = Qt::CTRL | Qt::Key_H;
#endif

inline constexpr Command newPuzzle{"app/new", PHRASE("commands", "New puzzle"),
                                   Qt::CTRL | Qt::Key_N};
inline constexpr Command samePuzzle{"app/same", PHRASE("commands", "Start again"),
                                    Qt::CTRL | Qt::Key_R};
inline constexpr Command customise{"app/custom", PHRASE("commands", "Custom…"),
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_N};
inline constexpr Command pause{"app/pause", PHRASE("commands", "Pause"), Qt::Key_Escape};
inline constexpr Command undo{"app/undo", PHRASE("commands", "Undo"), Qt::CTRL | Qt::Key_Z};
inline constexpr Command redo{"app/redo", PHRASE("commands", "Redo"), redoKey};
inline constexpr Command hint{"app/hint", PHRASE("commands", "Hint"), Qt::Key_F2};
inline constexpr Command followHint{"app/follow", PHRASE("commands", "Follow the hint"),
                                    Qt::Key_F3};
inline constexpr Command giveUp{"app/giveUp", PHRASE("commands", "Give up"), Qt::CTRL | Qt::Key_G};
inline constexpr Command review{"app/review", PHRASE("commands", "Review"), Qt::CTRL | Qt::Key_E};
inline constexpr Command copyPuzzle{"app/copy", PHRASE("commands", "Copy puzzle"),
                                    Qt::CTRL | Qt::Key_C};
inline constexpr Command copyMoves{"app/copyMoves", PHRASE("commands", "Copy moves"),
                                   Qt::CTRL | Qt::SHIFT | Qt::Key_C};
inline constexpr Command share{"app/share", PHRASE("commands", "Share…"), Qt::CTRL | Qt::Key_S};
inline constexpr Command paste{"app/paste", PHRASE("commands", "Paste a code, puzzle or moves"),
                               Qt::CTRL | Qt::Key_V};
inline constexpr Command howToPlay{"app/help", PHRASE("commands", "How to play"), Qt::Key_F1};

inline constexpr Command home{"app/home", PHRASE("commands", "Home"), Qt::CTRL | Qt::Key_0};
inline constexpr Command history{"app/history", PHRASE("commands", "History"), historyKey};
inline constexpr Command calendar{"app/calendar", PHRASE("commands", "Daily puzzles"),
                                  Qt::CTRL | Qt::Key_D};
inline constexpr Command yourGames{"app/yourGames", PHRASE("commands", "Your games"),
                                   Qt::CTRL | Qt::Key_U};

inline constexpr Command settings{"app/settings", PHRASE("commands", "Settings"),
                                  Qt::CTRL | Qt::Key_Comma};
inline constexpr Command open{"app/open", PHRASE("commands", "Open a code or file…"),
                              Qt::CTRL | Qt::Key_O};
inline constexpr Command importGames{"app/import", PHRASE("commands", "Import…"),
                                     Qt::CTRL | Qt::Key_I};
inline constexpr Command exportGames{"app/export", PHRASE("commands", "Export…"),
                                     Qt::CTRL | Qt::SHIFT | Qt::Key_E};
inline constexpr Command quit{"app/quit", PHRASE("commands", "Quit"), Qt::CTRL | Qt::Key_Q};

inline constexpr Command train{"app/train", PHRASE("commands", "Train"), Qt::CTRL | Qt::Key_T};

/// Leaves a replay, How to play or an exercise.
inline constexpr Command back{"replay/back", PHRASE("replay", "Back"), {}, Qt::Key_Escape};
inline constexpr Command nextExercise{"train/next", PHRASE("train", "Next level or drill"),
                                      Qt::Key_Return};

inline CommandGroup everywhere() {
    return {PHRASE("commands", "Everywhere"),
            {&newPuzzle,  &samePuzzle,  &customise,   &pause,      &undo,      &redo,    &hint,
             &followHint, &giveUp,      &review,      &copyPuzzle, &copyMoves, &share,   &paste,
             &howToPlay,  &home,        &train,       &calendar,   &yourGames, &history, &settings,
             &open,       &importGames, &exportGames, &quit}};
}

} // namespace puzzlebox::ui::command
