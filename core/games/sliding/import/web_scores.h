#pragma once

#include "core/model/importer.h"

namespace puzzlebox::sliding {

/// Reads the `localStorage.scores` of Criel14's Online JS 15 Puzzle Game.
class WebScores final : public Importer {
public:
    bool recognises(const QJsonObject& entry) const override;
    Result<ForeignGame> read(const QJsonObject& entry) const override;
};

} // namespace puzzlebox::sliding
