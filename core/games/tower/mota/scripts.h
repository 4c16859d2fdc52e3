#pragma once

#include "core/games/tower/world/part_json.h"

#include <QMap>

/// The contents of a mota-js project's files.
namespace puzzlebox::tower {

/// For each of a tower's monsters, the id of the engine's that stands in for it.
using Cast = std::vector<int>;

// monsters_script.cpp
Result<Cast> castMonsters(const Tower& tower);
QJsonObject monstersScript(const Tower& tower, const Cast& cast);
/// The engine runs `${…}` in any text that it shows, reads backslashes and control
/// codes as markup, and puts some text into its page as HTML.
QString plainText(const Message& text);

// image_files.cpp
/// The file in project/images that shows the author's picture of a tile; empty if it has none.
QString imageName(const Tower& tower, Tile tile, int floor);
/// Their contents, by name.
QMap<QString, QByteArray> imageFiles(const Tower& tower);

// items_script.cpp
QString motaId(Item item);
int motaTile(Item item);
/// Whether the engine's own items.js gives every item of the tower its amount.
bool fitsStockItems(const Tower& tower);
/// The amounts that the stock items read from data.js.
QJsonObject itemValues(const Tower& tower);
QJsonObject itemsScript(const Tower& tower);

// tower_scripts.cpp
QString floorId(int floor);
QJsonObject floorScript(const Tower& tower, int floor, const Cast& cast);
QJsonObject dataScript(const Tower& tower, const QString& name, const QStringList& images);
QString replayText(std::span<const Move> route);

} // namespace puzzlebox::tower
