#pragma once

#include "core/games/tower/generator/params.h"
#include "core/games/tower/rules/rules.h"
#include "core/model/playthrough.h"
#include "tests/support/testing.h"

namespace puzzlebox::tower {

/// A tower whose floors are drawn as their top rows, from the corner (1, 1); the rest is wall.
/// The hero has 100 HP and attack and defence 10. Monster 00 costs him 20 HP, 01 costs 60, 02
/// cannot be hurt, and the boss, 03, costs 90, or 60 after one red gem.
QJsonObject sketchJson(const std::vector<QStringList>& floors);
Tower sketch(const std::vector<QStringList>& floors);
/// With the par that a search finds.
Tower playable(const std::vector<QStringList>& floors);
Result<State> stateAfter(const Tower& tower, std::string_view moves);

Params paramsOf(std::string_view preset);
Result<Tower> towerFrom(const Params& params, std::uint64_t seed = 1);
/// From the text of a parameter file, over the preset Short.
Result<Params> paramsFrom(const QByteArray& file);
Result<Tower> towerFrom(const QByteArray& file, std::uint64_t seed = 1);

} // namespace puzzlebox::tower
