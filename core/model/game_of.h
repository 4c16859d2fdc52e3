#pragma once

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/model/game.h"
#include "core/model/input_checks.h"
#include "core/model/playthrough.h"

namespace puzzlebox {

/// Puts the Game interface on a set of rules.
template <Rules R>
class GameOf final : public Game {
public:
    explicit GameOf(const Coach* coach = nullptr, const Teacher* teacher = nullptr,
                    const Importer* importer = nullptr, std::vector<GameCommand> commands = {},
                    Embedder embed = nullptr)
        : Game(coach, teacher, importer, std::move(commands), embed) {}

    const GameInfo& info() const override { return R::info(); }

    std::string puzzleText(const Session& session) const override {
        if constexpr (TypedPuzzles<R>) {
            return R::puzzleText(Playthrough<R>::of(session).puzzle());
        } else {
            QJsonObject puzzle = session.record().puzzle;
            puzzle["game"] = toQString(info().id);
            return json::compact(puzzle).constData();
        }
    }

    Result<std::vector<std::string>> splitMoves(std::string_view text) const override {
        TRY(checkNotationLength(text));
        TRY_LET(moves, R::parseMoves(text));
        TRY(checkMoveCount(moves.size()));
        return moveTexts<R>(moves);
    }

    std::string joinMoves(const std::vector<std::string>& moves) const override {
        return R::movesText(R::parseMoves(join(moves, " ")).value());
    }

    std::optional<Bits> packPuzzle([[maybe_unused]] const Session& session) const override {
        if constexpr (PartlyPacked<R>) {
            if (!R::isPackable(Playthrough<R>::of(session).puzzle())) {
                return std::nullopt;
            }
        }
        if constexpr (Packed<R>) {
            BitWriter writer;
            R::pack(Playthrough<R>::of(session).puzzle(), writer);
            return writer.bits();
        } else {
            return std::nullopt;
        }
    }

    QJsonObject unpackPuzzle([[maybe_unused]] BitReader& reader) const override {
        if constexpr (Packed<R>) {
            return R::unpack(reader);
        } else {
            return {};
        }
    }

private:
    Result<QJsonObject> makePuzzle(const Settings& settings, Rng& rng,
                                   Budget& budget) const override {
        TRY_LET(puzzle, R::generate(settings, rng, budget));
        return R::toJson(puzzle);
    }

    Result<Adopted> makePuzzle(const QJsonObject& parameters, const Settings& settings, Rng& rng,
                               Budget& budget) const override {
        if constexpr (Parameterised<R>) {
            TRY_LET(puzzle, R::generateFrom(parameters, settings, rng, budget));
            return Adopted{R::toJson(puzzle), R::settingsOf(puzzle)};
        } else {
            return failure(PHRASE("record", "This game takes no parameter file; use --set."));
        }
    }

    Result<QJsonObject> makeDaily(int weekday, Rng& rng, Budget& budget) const override {
        if constexpr (GradedByDay<R>) {
            TRY_LET(puzzle, R::generateDaily(dailySettings(weekday), weekday, rng, budget));
            return R::toJson(puzzle);
        } else {
            return makePuzzle(dailySettings(weekday), rng, budget);
        }
    }

    static Result<typename R::Puzzle> parse(const InputItem& item) {
        if constexpr (TypedPuzzles<R>) {
            if (!item.object) {
                return R::parsePuzzle(item.text);
            }
        }
        TRY_LET(object, item.requireObject());
        return R::fromJson(object);
    }

    Result<Adopted> readPuzzle(const InputItem& item) const override {
        TRY_LET(puzzle, parse(item));
        return Adopted{R::toJson(puzzle), R::settingsOf(puzzle)};
    }

    Result<std::unique_ptr<Session>> begin(Record record) const override {
        TRY_LET(puzzle, R::fromJson(record.puzzle));
        return std::make_unique<Playthrough<R>>(std::move(record), std::move(puzzle));
    }
};

} // namespace puzzlebox
