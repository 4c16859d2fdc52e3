#pragma once

#include "core/coaching/review.h"
#include "ui/theme/theme.h"

namespace puzzlebox::ui {

inline Tone toneOf(Grade grade) {
    return std::array{Tone::Good, Tone::Muted, Tone::Muted, Tone::Warning,
                      Tone::Bad}[static_cast<int>(grade)];
}

inline QString iconOf(Grade grade) {
    return std::array{"star", "clock", "info", "question", "blunder"}[static_cast<int>(grade)];
}

} // namespace puzzlebox::ui
