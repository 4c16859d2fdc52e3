#pragma once

#include "core/coaching/advice.h"
#include "core/model/record.h"
#include "ui/actions/key_bindings.h"

#include <variant>

namespace puzzlebox::ui {

/// One step of How to play: a few words, and a short scene on the game's own board.
struct Lesson {
    /// Moves in the game's notation, which are played as one run; cells to light up; an event that
    /// is no move; or one of the view's own commands.
    using Beat = std::variant<std::string, Highlight, Event, const Command*>;

    /// Keys that do one thing. The text names none, since the player may have bound others.
    struct Keys {
        Phrase label;
        std::vector<const Command*> commands;
    };

    Phrase title;
    Phrase text;
    /// As a player would paste it.
    std::string puzzle;
    /// The moves that lead to where the scene starts.
    std::string opening;
    std::vector<Beat> beats;
    std::vector<Keys> keys;
};

/// A row for one command, under its own name.
inline Lesson::Keys keyOf(const Command& command) {
    return {command.label, {&command}};
}

} // namespace puzzlebox::ui
