#pragma once

#include "core/model/game.h"

/// One game in an export. docs/formats.md describes the file.
namespace puzzlebox {

inline constexpr const char* exportFormat = "puzzlebox";
inline constexpr int exportVersion = 1;

/// `lastPlayed` is kept only for an unfinished game.
QJsonObject recordJson(const Record& record, Date lastPlayed);

struct ExportedGame {
    const Game* game = nullptr;
    /// Its events have yet to go through Game::load.
    Record record;
    Date lastPlayed = 0;
};

Result<ExportedGame> recordFromJson(Catalog catalog, const QJsonObject& object);

} // namespace puzzlebox
