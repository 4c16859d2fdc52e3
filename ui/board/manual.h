#pragma once

#include "ui/actions/key_bindings.h"

namespace puzzlebox::ui {

/// What How to play says of a game.
struct Manual {
    /// The text names no key, since the player may have bound others.
    struct Rule {
        Phrase title;
        Phrase text;
    };
    /// Keys that do one thing.
    struct Keys {
        Phrase label;
        std::vector<const Command*> commands;
    };

    std::vector<Rule> rules;
    /// Enough to play with. A level shows them too.
    std::vector<Keys> basicKeys;
    /// The same for the mouse.
    Phrase pointer;
};

/// A row for one command, under its own name.
inline Manual::Keys keyOf(const Command& command) {
    return {command.label, {&command}};
}

} // namespace puzzlebox::ui
