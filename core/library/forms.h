#pragma once

#include "core/model/record.h"

namespace puzzlebox {

/// Whether an incoming game repeats, continues or forks the stored game with its id.
struct FormComparison {
    enum class Kind { NothingNew, Continuation, Fork };

    Kind kind = Kind::NothingNew;
    /// If the incoming form has moves of its own: an id that all later forms of its branch get.
    std::string forkId;
};

/// Pauses and pencil marks do not make another branch.
FormComparison compareForms(const Record& stored, const Record& incoming);
/// What the ids of all forks of one game start with, before a "~".
std::string familyOf(const std::string& id);

} // namespace puzzlebox
