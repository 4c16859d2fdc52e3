#include "core/games/minecube/odds/table.h"

#include "core/games/minecube/odds/seam.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

using Word = std::uint64_t;

constexpr Word signBits = 0x8080808080808080;
constexpr int linksInBlock = 1 << 13;

Word inByte(int value, int index) {
    return static_cast<Word>(value) << index % 8 * 8;
}

/// Spreads a word's information into its top bits, which choose a slot.
Word scattered(Word word) {
    return (word ^ word >> 29) * 0x9e3779b97f4a7c15;
}

/// Turns a row into its share of everything that a join needs to know about a pair: the key, the
/// bounds (a byte each) and the joined row. All are linear, so a pair's is the sum of two shares.
class Projection {
public:
    struct Step {
        int column = 0;
        Word factor = 0;
    };

    /// `factors` has `base.size()` words for each sum of the seam.
    Projection(const Table& table, const std::vector<SeamSum>& seam, bool SeamSum::* belongs,
               const std::vector<Word>& factors, std::vector<Word> base)
        : table_(table), base_(std::move(base)), mines_(table.rowWords() * 8) {
        for (int word = 0; word < base_.size(); ++word) {
            int column = 0;
            for (int position = 0; position < seam.size(); ++position) {
                if (seam[position].*belongs) {
                    if (const Word factor = factors[position * base_.size() + word]; factor != 0) {
                        steps_.push_back({column, factor});
                    }
                    ++column;
                }
            }
            ends_.push_back(static_cast<int>(steps_.size()));
        }
    }

    int cost() const { return static_cast<int>(steps_.size() + mines_.size()) / 2; }

    void select(int row) {
        const int rowWords = table_.rowWords();
        for (int word = 0; word < rowWords; ++word) {
            Word bytes = table_.words[row * rowWords + word];
            for (int byte = 0; byte < 8; ++byte, bytes >>= 8) {
                mines_[word * 8 + byte] = bytes & 0xff;
            }
        }
    }

    Word share(int word) const {
        Word total = base_[word];
        for (int step = word == 0 ? 0 : ends_[word - 1]; step < ends_[word]; ++step) {
            total += steps_[step].factor * mines_[steps_[step].column];
        }
        return total;
    }

private:
    const Table& table_;
    std::vector<Word> base_;
    std::vector<Step> steps_;
    std::vector<int> ends_;
    std::vector<Word> mines_;
};

/// Appends rows to a table, each only once.
class RowSet {
public:
    RowSet(Table& table, Allowance& allowance)
        : table_(table), rowWords_(table.rowWords()), allowance_(allowance) {}

    std::int64_t bytes() const { return std::ssize(slots_) * sizeof(int); }

    /// Makes room for one more row. Fails if the allowance ends.
    bool makeRoom() { return table_.rowCount * 2 < std::ssize(slots_) || grow(); }

    int insert(const Word* row) {
        int& slot = slotOf(row);
        if (slot < 0) {
            slot = table_.rowCount++;
            table_.words.insert(table_.words.end(), row, row + rowWords_);
        }
        return slot;
    }

private:
    int& slotOf(const Word* row) {
        Word hash = 0;
        for (int word = 0; word < rowWords_; ++word) {
            hash = scattered(hash + row[word]);
        }
        for (std::size_t at = hash >> (64 - bits_);; at = (at + 1) & (slots_.size() - 1)) {
            if (slots_[at] < 0 || holds(slots_[at], row)) {
                return slots_[at];
            }
        }
    }

    bool holds(int index, const Word* row) const {
        Word difference = 0;
        for (int word = 0; word < rowWords_; ++word) {
            difference |= table_.words[index * rowWords_ + word] ^ row[word];
        }
        return difference == 0;
    }

    bool grow() {
        bits_ += bits_ < 16 ? 2 : 1;
        const std::int64_t slots = std::int64_t{1} << bits_;
        allowance_.giveBack(bytes());
        slots_ = std::vector<int>();
        if (!allowance_.take(slots * sizeof(int) + slots / 2 * rowWords_ * sizeof(Word))) {
            return false;
        }
        slots_.assign(slots, -1);
        std::vector<Word> old = std::exchange(table_.words, {});
        table_.words.reserve(slots / 2 * rowWords_);
        const int rows = std::exchange(table_.rowCount, 0);
        for (int row = 0; row < rows; ++row) {
            insert(old.data() + row * rowWords_);
            if (!allowance_.spend(8)) {
                return false;
            }
        }
        allowance_.giveBack(old.capacity() * sizeof(Word));
        return true;
    }

    Table& table_;
    int rowWords_;
    Allowance& allowance_;
    int bits_ = 2;
    std::vector<int> slots_;
};

std::vector<SeamSum> seamBetween(const Table& first, const Table& second) {
    std::vector<SeamSum> seam;
    seam.reserve(first.open.size() + second.open.size());
    auto other = second.open.begin();
    for (const auto& [sum, inside] : first.open) {
        for (; other != second.open.end() && other->sum < sum; ++other) {
            seam.push_back({other->sum, other->inside, false, true});
        }
        const bool shared = other != second.open.end() && other->sum == sum;
        seam.push_back({sum, inside + (shared ? other++->inside : 0), true, shared});
    }
    for (; other != second.open.end(); ++other) {
        seam.push_back({other->sum, other->inside, false, true});
    }
    return seam;
}

/// A hash join: the second table's shares are grouped by key, and each row of the first is tried
/// with one group.
class Joiner {
public:
    Joiner(const Component& component, const Table& first, const Table& second,
           Allowance& allowance)
        : first_(first), second_(second), allowance_(allowance), seam_(seamBetween(first, second)) {
        Table& table = result_.table;
        table.boxes = first.boxes;
        table.boxes.insert(table.boxes.end(), second.boxes.begin(), second.boxes.end());
        std::vector<bool> joined(component.boxes.size());
        for (const int box : table.boxes) {
            joined[box] = true;
        }
        for (const SeamSum& each : seam_) {
            if (each.inside < component.sums[each.sum].cells) {
                table.open.push_back({each.sum, each.inside});
            }
        }
        layOut(conditionsAt(component, seam_, joined, Word{1} * first.rowCount * second.rowCount));
    }

    std::optional<Join> run() && {
        const std::int64_t indexBytes = std::int64_t{second_.rowCount} * (shareWords_ + 3) * 8;
        RowSet rows(result_.table, allowance_);
        if (!allowance_.take(indexBytes) || !indexSecond() || !matchFirst(rows)) {
            return std::nullopt;
        }
        allowance_.giveBack(indexBytes + rows.bytes());
        return std::move(result_);
    }

private:
    void layOut(const Conditions& conditions) {
        rowStart_ = 1 + (static_cast<int>(conditions.bounds.size()) + 7) / 8;
        shareWords_ = rowStart_ + result_.table.rowWords();
        factors_.resize(seam_.size() * shareWords_);
        base_.resize(shareWords_);
        base_[0] = 0 - conditions.key;
        // Each bound's byte is offset by 128, so its top bit says whether the bound is met.
        std::fill(base_.begin() + 1, base_.begin() + rowStart_, signBits);
        for (int index = 0; index < conditions.bounds.size(); ++index) {
            base_[1 + index / 8] += inByte(conditions.bounds[index].constant, index);
            for (const auto& [position, factor] : conditions.bounds[index].terms) {
                factors_[position * shareWords_ + 1 + index / 8] += inByte(factor, index);
            }
        }
        const std::vector<Table::OpenSum>& open = result_.table.open;
        for (int position = 0, column = 0; position < seam_.size(); ++position) {
            factors_[position * shareWords_] = conditions.keyFactors[position];
            if (column < open.size() && open[column].sum == seam_[position].sum) {
                factors_[position * shareWords_ + rowStart_ + column / 8] = inByte(1, column);
                ++column;
            }
        }
    }

    int groupOf(Word key) const { return static_cast<int>(scattered(key) >> groupShift_); }

    bool indexSecond() {
        Projection projection(second_, seam_, &SeamSum::inSecond, factors_,
                              std::vector<Word>(shareWords_));
        const int bits = std::bit_width(static_cast<unsigned>(second_.rowCount));
        groupShift_ = 64 - bits;
        groupStarts_.resize((1 << bits) + 1);
        std::vector<int> groups(second_.rowCount);
        for (int row = 0; row < second_.rowCount; ++row) {
            projection.select(row);
            groups[row] = groupOf(projection.share(0));
            ++groupStarts_[groups[row]];
            if (!allowance_.spend(10)) {
                return false;
            }
        }
        std::partial_sum(groupStarts_.begin(), groupStarts_.end(), groupStarts_.begin());
        secondRows_.resize(second_.rowCount);
        for (int row = 0; row < second_.rowCount; ++row) {
            secondRows_[--groupStarts_[groups[row]]] = row;
        }
        secondShares_.reserve(secondRows_.size() * shareWords_);
        for (const int row : secondRows_) {
            projection.select(row);
            for (int word = 0; word < shareWords_; ++word) {
                secondShares_.push_back(projection.share(word));
            }
            if (!allowance_.spend(10 + projection.cost())) {
                return false;
            }
        }
        return true;
    }

    bool matchFirst(RowSet& rows) {
        Projection projection(first_, seam_, &SeamSum::inFirst, factors_, base_);
        std::vector<Word> share(shareWords_);
        std::vector<Word> joined(shareWords_ - rowStart_);
        for (int row = 0; row < first_.rowCount; ++row) {
            projection.select(row);
            const Word wanted = 0 - projection.share(0);
            const int begin = groupStarts_[groupOf(wanted)];
            const int end = groupStarts_[groupOf(wanted) + 1];
            for (int word = 1; begin < end && word < shareWords_; ++word) {
                share[word] = projection.share(word);
            }
            for (int entry = begin; entry < end; ++entry) {
                const Word* other = &secondShares_[entry * shareWords_];
                if (other[0] != wanted || !meetsBounds(share.data(), other)) {
                    continue;
                }
                for (int word = rowStart_; word < shareWords_; ++word) {
                    joined[word - rowStart_] = share[word] + other[word];
                }
                if (!rows.makeRoom() ||
                    !record({row, secondRows_[entry], rows.insert(joined.data())})) {
                    return false;
                }
            }
            if (!allowance_.spend(10 + (begin < end ? projection.cost() : 0) + 2 * (end - begin))) {
                return false;
            }
        }
        return true;
    }

    bool meetsBounds(const Word* share, const Word* other) const {
        Word met = signBits;
        for (int word = 1; word < rowStart_ && met == signBits; ++word) {
            met &= share[word] + other[word];
        }
        return met == signBits;
    }

    bool record(Link link) {
        Links& links = result_.links;
        if (links.empty() || links.back().size() == links.back().capacity()) {
            // Most joins are tiny, so blocks start small.
            const int size = links.size() < 4 ? 32 << 2 * links.size() : linksInBlock;
            if (!allowance_.take(size * sizeof(Link)) || !allowance_.spend(size * 12)) {
                return false;
            }
            links.emplace_back().reserve(size);
        }
        links.back().push_back(link);
        return true;
    }

    const Table& first_;
    const Table& second_;
    Allowance& allowance_;
    std::vector<SeamSum> seam_;
    Join result_;

    // A share is the key, then the bounds, then from rowStart_ the joined row.
    int rowStart_ = 0;
    int shareWords_ = 0;
    std::vector<Word> factors_;
    std::vector<Word> base_;

    int groupShift_ = 0;
    std::vector<int> groupStarts_;
    std::vector<int> secondRows_;
    std::vector<Word> secondShares_;
};

} // namespace

Table tableOfBox(const Component& component, int box) {
    const int size = component.boxes[box].size();
    Table table{.boxes = {box}};
    int fewest = 0;
    int most = size;
    for (const int index : component.boxes[box].sums) {
        const Sum& sum = component.sums[index];
        table.open.push_back({index, size});
        fewest = std::max(fewest, sum.mines - (sum.cells - size));
        most = std::min(most, sum.mines);
    }
    for (int mines = fewest; mines <= most; ++mines) {
        table.words.resize((table.rowCount + 1) * table.rowWords());
        for (int column = 0; column < table.open.size(); ++column) {
            table.words[table.rowCount * table.rowWords() + column / 8] += inByte(mines, column);
        }
        ++table.rowCount;
    }
    return table;
}

std::optional<Join> join(const Component& component, const Table& first, const Table& second,
                         Allowance& allowance) {
    return Joiner(component, first, second, allowance).run();
}

} // namespace puzzlebox::minecube::counting
