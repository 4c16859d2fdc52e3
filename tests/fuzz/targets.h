#pragma once

#include "core/model/game.h"

#include <QByteArrayList>

#include <functional>
#include <source_location>

namespace puzzlebox::fuzz {

/// A group of readers, behind one function that takes any bytes.
struct Target {
    QString name;
    /// Returns whether the input was accepted, and aborts where a property does not hold.
    std::function<bool(const QByteArray&)> read;
    /// Inputs that are accepted, to start from.
    std::function<QByteArrayList()> seeds;

    /// The files of tests/fuzz/inputs/NAME: further seeds, and what once went wrong.
    QByteArrayList keptInputs() const;
};

const std::vector<Target>& targets();

void require(bool holds, const char* property,
             std::source_location place = std::source_location::current());

/// Whether a reader took its input. A refusal must say why, in a few lines at most.
bool accepted(const Message* refusal);
template <class Value>
bool accepted(const Result<Value>& result) {
    return accepted(result ? nullptr : &result.error());
}

/// Whatever game was accepted can be listed, exported, and imported as the same game.
void requireStorable(const Game& game, const Session& session);

// text_targets.cpp
bool readDocuments(const QByteArray& input);
QByteArrayList documentSeeds();
bool readFields(const QByteArray& input);
QByteArrayList fieldSeeds();

// import_targets.cpp
bool readImport(const QByteArray& input);
QByteArrayList importSeeds();

// link_targets.cpp
bool readLinks(const QByteArray& input);
QByteArrayList linkSeeds();

// game_targets.cpp
/// The first item is a puzzle, a position or parameters. Each further line is an event, or moves.
bool readGame(const Game& game, const QByteArray& input);
QByteArrayList gameSeeds(const Game& game);

// code_targets.cpp
bool readShareCode(const QByteArray& input);
QByteArrayList shareCodeSeeds();

// binary_targets.cpp
bool readEngineFiles(const QByteArray& input);
QByteArrayList engineFileSeeds();

} // namespace puzzlebox::fuzz
