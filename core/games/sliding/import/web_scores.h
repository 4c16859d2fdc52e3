#pragma once

#include "core/model/importer.h"

/// The `localStorage.scores` of Criel14's Online JS 15 Puzzle Game.
namespace puzzlebox::sliding {

bool isWebScore(const QJsonObject& entry);
Result<ForeignGame> readWebScore(const QJsonObject& entry);

} // namespace puzzlebox::sliding
