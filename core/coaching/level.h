#pragma once

#include "core/model/game.h"

namespace puzzlebox {

/// One star is for finishing. The others need no hint, and the third also no wrong move.
struct StarRule {
    /// One of the game's metrics, or else the number of wrong moves.
    const Metric* metric = nullptr;
    /// Which it has to reach, or keep within.
    int two = 0;
    int three = 0;
};

struct Level {
    /// Libraries keep it, so it never changes, and is never used for another puzzle.
    std::string id;
    /// A key of Teacher::ideas.
    std::string idea;
    Message title;
    /// What to notice, in a sentence or two.
    Message text;
    QJsonObject puzzle;
    StarRule stars;
    /// For the game's own Examiner.
    QJsonObject task;
};

/// The levels that teach one idea.
struct Chapter {
    Message title;
    Message summary;
    std::vector<Level> levels;
};

inline constexpr int mostStars = 3;

/// From resources/levels, whose form docs/formats.md describes.
std::vector<Chapter> readChapters(const GameInfo& info);
/// An object with "en" and "zh".
Message levelText(const QJsonValue& languages);

int starsOf(const GameInfo& info, const StarRule& rule, const Summary& attempt);
/// What earns one, two and three stars.
std::array<Message, mostStars> starWords(const StarRule& rule);

} // namespace puzzlebox
