#pragma once

#include "ui/play/generation_card.h"

/// What takes the board's place while it must not be seen.
namespace puzzlebox::ui {

/// Shows the clock, and a button that goes on.
QWidget* makePauseCover(GameController& controller);
/// Before the first puzzle. It offers `fresh` unless one is being made.
QWidget* makeWaitingCover(const GenerationCard& generation, Button* fresh);

} // namespace puzzlebox::ui
