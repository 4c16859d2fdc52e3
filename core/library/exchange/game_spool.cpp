#include "core/library/exchange/game_spool.h"

#include "core/formats/json.h"
#include "core/formats/text_file.h"

#include <QDir>

#include <tuple>

namespace puzzlebox {
namespace {

/// The bindings stop compiling when either type gains a member that would not be kept.
auto spooledMembers(auto& game) {
    auto& [id, name, rulesVersion, settings, seed, puzzle, started, finished, origin, group, input,
           timingEstimated, elapsed, noEvents, belated, laterAttempt, source] = game.record;
    auto& [listedId, listedSettings, listedGroup, listedOrigin, date, outcome, assisted, helped,
           listedLater, earned, unfinished, analysed, time, length, metrics, misses] = game.summary;
    return std::tie(id, name, rulesVersion, settings, seed, puzzle, started, finished, origin,
                    group, input, timingEstimated, elapsed, belated, source, game.events, listedId,
                    listedSettings, listedGroup, listedOrigin, date, outcome, assisted, helped,
                    earned, analysed, time, length, metrics, misses, game.puzzleHash);
}

/// Only this process reads the file, so values stand in it as they do in memory.
template <class Value>
bool spoolOut(QIODevice& file, const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        return file.write(reinterpret_cast<const char*>(&value), sizeof value) == sizeof value;
    } else if constexpr (std::is_same_v<Value, QJsonObject>) {
        return spoolOut(file, json::compact(value));
    } else {
        const qint64 bytes = value.size() * sizeof(typename Value::value_type);
        return spoolOut(file, bytes) &&
               (bytes == 0 ||
                file.write(reinterpret_cast<const char*>(value.data()), bytes) == bytes);
    }
}

template <class Value>
bool spoolIn(QIODevice& file, Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
        return file.read(reinterpret_cast<char*>(&value), sizeof value) == sizeof value;
    } else if constexpr (std::is_same_v<Value, QJsonObject>) {
        QByteArray text;
        const bool whole = spoolIn(file, text);
        value = json::parse(text).value_or(QJsonValue()).toObject();
        return whole && !value.isEmpty();
    } else {
        qint64 bytes = 0;
        if (!spoolIn(file, bytes)) {
            return false;
        }
        value.resize(bytes / sizeof(typename Value::value_type));
        return bytes == 0 || file.read(reinterpret_cast<char*>(value.data()), bytes) == bytes;
    }
}

} // namespace

GameSpool::GameSpool(const QString& folder) {
    for (const QString& place : {folder, QDir::tempPath()}) {
        folder_ = place;
        file_.setFileTemplate(QDir(place).filePath("import-XXXXXX.tmp"));
        if (file_.open()) {
            break;
        }
    }
}

Result<> GameSpool::add(const PackedGame& game) {
    const auto writeAll = [this](const auto&... values) {
        return (spoolOut(file_, values) && ...);
    };
    return file_.isOpen() && std::apply(writeAll, spooledMembers(game)) ? Result<>() : noRoom();
}

Result<> GameSpool::rewind() {
    return !file_.isOpen() || (file_.flush() && file_.seek(0)) ? Result<>() : noRoom();
}

Result<PackedGame> GameSpool::next() {
    PackedGame game;
    const auto readAll = [this](auto&... values) { return (spoolIn(file_, values) && ...); };
    if (!std::apply(readAll, spooledMembers(game))) {
        return noRoom();
    }
    return game;
}

std::unexpected<Message> GameSpool::noRoom() const {
    return unwritable(folder_, PHRASE("library", "the disk is full or failing"));
}

} // namespace puzzlebox
