#pragma once

#include "core/games/minecube/field/knowledge.h"
#include "core/games/minecube/logic/patch.h"

#include <vector>

namespace puzzlebox::minecube {

/// One number that the player sees. A cell has two where six-neighbour counts are shown.
struct Number {
    Cell cell = 0;
    Coord at;
    /// The cells that it counts.
    Patch scope = 0;
    int value = 0;
    bool isSixCount = false;
};

/// Applies the rules that a person can, and takes new numbers as they are found. More knowledge
/// never makes it prove less. What it is told must be true: it does not look for contradictions.
///
/// The odds engine simplifies further, by subtracting numbers from each other again and again,
/// which no player could be asked to follow.
class Deducer {
public:
    /// Of two `Nested` numbers, one counts no undecided cell that the other does not.
    enum class Pairs { Nested, All };

    explicit Deducer(const Knowledge& knowledge);

    void read(const Clue& clue);
    /// Takes a fact from elsewhere. A cell that is already decided stays as it is.
    void learn(Cell cell, Known verdict);

    /// A number that has all its mines, or needs all its cells. Repeats until nothing changes.
    void applySingles();
    /// One round: all that any two numbers prove as they stand, by subset or overlap. Like
    /// `applyTotal`, it expects the singles to be stuck, and returns whether it decided a cell.
    /// One Deducer keeps to one kind, since it does not compare unchanged numbers twice.
    bool applyPairs(Pairs kind = Pairs::All);
    /// All the mines are found, or those that are left lie around one number.
    bool applyTotal();
    void applyAll();

    const std::vector<Known>& cells() const { return cells_; }
    /// The cells that were not known at the outset, in the order in which they were decided.
    const std::vector<Cell>& decided() const { return decided_; }
    const std::vector<Number>& numbers() const { return numbers_; }
    /// How many pairs of numbers it has looked at.
    std::uint64_t comparisons() const { return comparisons_; }

private:
    /// What is left of a number.
    struct Remainder {
        Patch undecided = 0;
        int mines = 0;
        bool changedSincePairs = true;
    };

    void addNumber(const Number& number);
    void learnAll(int number, Patch cells, Known verdict);
    void queueIfSettled(int number);

    Grid grid_;
    Patches patches_;
    std::vector<Known> cells_;
    std::vector<Cell> decided_;
    int minesLeft_;

    std::vector<Number> numbers_;
    std::vector<Remainder> remainders_;
    /// For each cell, the numbers that count it, as a list linked through `watches_`.
    struct Watch {
        int number = 0;
        int bit = 0;
        int next = 0;
    };
    std::vector<int> firstWatch_;
    std::vector<Watch> watches_;
    /// The numbers that may still have undecided cells, and those that decide them alone.
    std::vector<int> open_;
    std::vector<int> settled_;
    std::uint64_t comparisons_ = 0;
};

/// Whether a safe cell's number could tell anything new, which takes an undecided neighbour.
bool wouldTellMore(const Grid& grid, const std::vector<Known>& cells, Cell cell);

} // namespace puzzlebox::minecube
