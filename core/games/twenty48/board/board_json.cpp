#include "core/games/twenty48/board/board_json.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/games/twenty48/board/notation.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puzzlebox::twenty48 {
namespace {

/// Its cells are listed by columns.
Result<Board> readGrid(const QJsonObject& grid) {
    const json::Fields fields(grid);
    TRY_LET(columns, json::list(fields["cells"], "cells", json::mostValues));
    std::array<std::string, Board::side> rows;
    if (columns.size() != Board::side) {
        return failure(PHRASE("2048", "“cells” has %1 columns, but only 4×4 can be played here."),
                       columns.size());
    }
    for (int x = 0; x < Board::side; ++x) {
        const QJsonArray column = columns.at(x).toArray();
        if (column.size() != Board::side) {
            return failure(PHRASE("2048", "A column has 4 cells, but column %1 has %2."), x + 1,
                           column.size());
        }
        for (int y = 0; y < Board::side; ++y) {
            const QJsonValue cell = column[y];
            TRY_LET(tile, json::integer(cell.isNull()     ? 0
                                        : cell.isObject() ? cell["value"]
                                                          : cell,
                                        "value", 0, tileOf(Board::topRank)));
            rows[y] += std::to_string(tile) + ' ';
        }
    }
    return parseBoard(join({rows.begin(), rows.end()}, "/"));
}

bool isQuoted(std::string_view text) {
    return text.size() >= 2 && text.front() == text.back() &&
           std::string_view("\"'`").contains(text.front());
}

} // namespace

Result<Board> readBoard(const QJsonObject& object) {
    const json::Fields fields(object);
    if (!fields.has("board") && fields.has("grid")) {
        TRY_LET(grid, fields.object("grid"));
        return readGrid(grid);
    }
    if (fields["board"].isArray()) {
        QByteArray rows = QJsonDocument(fields["board"].toArray()).toJson(QJsonDocument::Compact);
        return parseBoard(rows.replace("null", "0").constData());
    }
    TRY_LET(text, fields.text("board"));
    return parseBoard(text);
}

Result<QJsonObject> pastedObject(std::string_view text) {
    text = trimmed(text);
    QString content = toQString(text);
    if (isQuoted(text)) {
        content = content.sliced(1).chopped(1).replace("\\\"", "\"").replace("\\n", "\n").trimmed();
    }
    if (!content.startsWith(u'{')) {
        return QJsonObject{{"board", content}};
    }
    TRY_LET(value, json::parse(content.toUtf8()));
    return value.toObject();
}

} // namespace puzzlebox::twenty48
