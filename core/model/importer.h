#pragma once

#include "core/formats/written_date.h"
#include "core/model/record.h"

#include <variant>

namespace puzzlebox {

/// A finished game from another program's file.
struct ForeignGame {
    /// Without an id, an origin or dates, which the library gives it.
    Record record;
    /// When it finished: as a locale writes it, exactly, or not known.
    std::variant<std::monostate, WrittenDate, Date> finished;
    /// Whether the file's own figure for its time was wrong.
    bool timeRepaired = false;
};

/// Reads a JSON list that another program wrote, one game an entry.
class Importer {
public:
    virtual ~Importer() = default;

    /// A quick look, which should also claim a damaged entry, so that `read` can say what is wrong.
    virtual bool recognises(const QJsonObject& entry) const = 0;
    /// The same entry must always give the same puzzle and events: they are how a second import
    /// knows the game.
    virtual Result<ForeignGame> read(const QJsonObject& entry) const = 0;

    /// The words of a line of text that stand for a game each, such as links, damaged or not.
    virtual std::vector<std::string_view> linksIn(std::string_view /*line*/) const { return {}; }
    /// One link may hold several games.
    virtual Result<std::vector<ForeignGame>> readLink(std::string_view /*link*/) const {
        return {};
    }
};

} // namespace puzzlebox
