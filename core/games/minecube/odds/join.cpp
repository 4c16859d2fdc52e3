#include "core/games/minecube/odds/join.h"

#include "core/base/rng.h"
#include "core/games/minecube/odds/projection.h"
#include "core/games/minecube/odds/region_boundary.h"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>
#include <numeric>
#include <utility>

namespace puzzlebox::minecube::counting {

namespace {

constexpr Word signBits = 0x8080808080808080;
constexpr int linksInBlock = 1 << 13;

Word keyOf(const Table& table, int row, const std::vector<Word>& factors) {
    Word key = 0;
    table.forEachColumn(row, [&](int column, int mines) { key += factors[column] * mines; });
    return key;
}

/// A hash join. The second table's rows are grouped by key, and each row of the first is tried
/// with one group. The bounds and the joined row are linear in the two rows, so each row's share
/// of them is worked out once, a byte apiece, and a pair costs only a few additions of words.
class Joiner {
public:
    Joiner(const Component& component, const Table& first, const Table& second,
           CountingLimits& limits)
        : component_(component),
          first_(first),
          second_(second),
          limits_(limits),
          seam_(component, first, second),
          key_(seam_.key()),
          firstKey_(byColumn(key_.factors, 1, first, &RegionBoundary::Entry::firstColumn)),
          secondKey_(byColumn(key_.factors, 1, second, &RegionBoundary::Entry::secondColumn)) {
        Table& table = result_.table;
        table.boxes = first.boxes;
        table.boxes.insert(table.boxes.end(), second.boxes.begin(), second.boxes.end());
        for (const RegionBoundary::Entry& entry : seam_.entries()) {
            if (entry.inside < component.sums[entry.sum].cells) {
                table.open.push_back({entry.sum, entry.inside});
            }
        }
    }

    std::optional<Join> run() && {
        const std::int64_t before = limits_.bytesLeft();
        if (!limits_.spend(3000 + seam_.costOfStudy()) || !groupSecond()) {
            return std::nullopt;
        }
        std::vector<Bound> bounds = seam_.essentialBounds();
        if (seam_.deservesStudy()) {
            std::ranges::move(seam_.usefulBounds(sample()), std::back_inserter(bounds));
        }
        layOut(bounds);
        if (!projectSecond()) {
            return std::nullopt;
        }
        const std::int64_t indexBytes = before - limits_.bytesLeft();
        RowSet rows(result_.table, limits_);
        if (!matchFirst(rows)) {
            return std::nullopt;
        }
        limits_.giveBack(indexBytes + rows.bytes());
        return std::move(result_);
    }

private:
    /// From so many words for each entry of the seam, picks those for each column of one table.
    std::vector<Word> byColumn(const std::vector<Word>& byEntry, int words, const Table& table,
                               int RegionBoundary::Entry::* columnOf) const {
        std::vector<Word> picked(table.open.size() * words);
        for (int index = 0; index < seam_.entries().size(); ++index) {
            if (const int column = seam_.entries()[index].*columnOf; column >= 0) {
                std::copy_n(&byEntry[index * words], words, &picked[column * words]);
            }
        }
        return picked;
    }

    Word wantedBy(int firstRow) const { return key_.constant - keyOf(first_, firstRow, firstKey_); }
    int groupOf(Word key) const { return static_cast<int>(scattered(key) >> groupShift_); }

    bool groupSecond() {
        const int rows = second_.rowCount;
        const int bits = std::bit_width(static_cast<unsigned>(rows));
        groupShift_ = 64 - bits;
        std::vector<int> groups;
        if (!limits_.take((2 * rows + (1 << bits)) * sizeof(int)) ||
            !limits_.fill(groupStarts_, (1 << bits) + 1, 0) || !limits_.fill(groups, rows, 0) ||
            !limits_.fill(secondRows_, rows, 0)) {
            return false;
        }
        for (int row = 0; row < rows; ++row) {
            groups[row] = groupOf(keyOf(second_, row, secondKey_));
            ++groupStarts_[groups[row]];
            if (!limits_.spend(10 + secondKey_.size())) {
                return false;
            }
        }
        std::partial_sum(groupStarts_.begin(), groupStarts_.end(), groupStarts_.begin());
        for (int row = 0; row < rows; ++row) {
            secondRows_[--groupStarts_[groups[row]]] = row;
            if (!limits_.spend(5)) {
                return false;
            }
        }
        return true;
    }

    /// Some pairs of rows that the key and the single sums let through.
    Sample sample() const {
        Rng rng(0);
        Sample pairs{.mines = std::vector<Sample::Values>(seam_.entries().size())};
        std::vector<int> mines(seam_.entries().size());
        const int attempts = std::min(4096, 64 + first_.rowCount / 2);
        for (int attempt = 0; attempt < attempts && pairs.size < Sample::capacity; ++attempt) {
            const int row = rng.below(first_.rowCount);
            const Word wanted = wantedBy(row);
            const int begin = groupStarts_[groupOf(wanted)];
            const int end = groupStarts_[groupOf(wanted) + 1];
            if (begin == end) {
                continue;
            }
            const int other = secondRows_[rng.between(begin, end - 1)];
            bool fits = keyOf(second_, other, secondKey_) == wanted;
            for (int index = 0; fits && index < mines.size(); ++index) {
                const RegionBoundary::Entry& entry = seam_.entries()[index];
                const Sum& sum = component_.sums[entry.sum];
                mines[index] =
                    (entry.firstColumn < 0 ? 0 : first_.mines(row, entry.firstColumn)) +
                    (entry.secondColumn < 0 ? 0 : second_.mines(other, entry.secondColumn));
                fits = mines[index] <= sum.mines &&
                       mines[index] + sum.cells - entry.inside >= sum.mines;
            }
            if (fits) {
                pairs.add(mines);
            }
        }
        return pairs;
    }

    void layOut(const std::vector<Bound>& bounds) {
        const std::vector<RegionBoundary::Entry>& entries = seam_.entries();
        rowStart_ = 1 + (static_cast<int>(bounds.size()) + 7) / 8;
        shareWords_ = rowStart_ + result_.table.rowWords();
        factors_.resize(entries.size() * shareWords_);
        base_.resize(shareWords_);
        // Each bound's byte is offset by 128, so its top bit says whether the bound is met.
        std::fill(base_.begin() + 1, base_.begin() + rowStart_, signBits);
        for (int index = 0; index < bounds.size(); ++index) {
            base_[1 + index / 8] += inByte(bounds[index].constant, index);
            for (int entry = 0; entry < entries.size(); ++entry) {
                factors_[entry * shareWords_ + 1 + index / 8] +=
                    inByte(bounds[index].factors[entry], index);
            }
        }
        const std::vector<Table::OpenSum>& open = result_.table.open;
        for (int entry = 0, column = 0; entry < entries.size(); ++entry) {
            factors_[entry * shareWords_] = key_.factors[entry];
            if (column < open.size() && open[column].sum == entries[entry].sum) {
                factors_[entry * shareWords_ + rowStart_ + column / 8] = inByte(1, column);
                ++column;
            }
        }
    }

    bool projectSecond() {
        const Projection projection(
            component_, second_,
            byColumn(factors_, shareWords_, second_, &RegionBoundary::Entry::secondColumn),
            std::vector<Word>(shareWords_));
        const std::size_t words = secondRows_.size() * shareWords_ + Projection::stride;
        if (!limits_.take(words * sizeof(Word)) || !limits_.fill(secondShares_, words, Word{0})) {
            return false;
        }
        for (int index = 0; index < secondRows_.size(); ++index) {
            projection.apply(secondRows_[index], &secondShares_[index * shareWords_]);
            if (!limits_.spend(10 + projection.cost())) {
                return false;
            }
        }
        return true;
    }

    bool matchFirst(RowSet& rows) {
        const Projection projection(
            component_, first_,
            byColumn(factors_, shareWords_, first_, &RegionBoundary::Entry::firstColumn), base_);
        std::vector<Word> share(shareWords_ + Projection::stride);
        waitingRows_.resize(RowSet::batch * result_.table.rowWords());
        for (int row = 0; row < first_.rowCount; ++row) {
            const Word wanted = wantedBy(row);
            const int begin = groupStarts_[groupOf(wanted)];
            const int end = groupStarts_[groupOf(wanted) + 1];
            if (begin < end) {
                projection.apply(row, share.data());
            }
            for (int start = begin; start < end; start += RowSet::batch) {
                const int found =
                    findPartners(share.data(), wanted, start, std::min(end, start + RowSet::batch));
                for (int index = 0; index < found; ++index) {
                    queue(row, share.data(), partners_[index]);
                    if (waiting_ == RowSet::batch && !recordWaiting(rows)) {
                        return false;
                    }
                }
            }
            if (!limits_.spend(10 + firstKey_.size() + (begin < end ? projection.cost() : 0) +
                               3 * (end - begin))) {
                return false;
            }
        }
        return recordWaiting(rows);
    }

    /// Fills partners_ and returns their number. Whether a pair fits cannot be predicted, so
    /// nothing here branches on it.
    int findPartners(const Word* share, Word wanted, int begin, int end) {
        int found = 0;
        const int boundsEnd = rowStart_;
        const int words = shareWords_;
        for (int place = begin; place < end; ++place) {
            const Word* const other = &secondShares_[place * words];
            Word met = signBits;
            for (int word = 1; word < boundsEnd; ++word) {
                met &= share[word] + other[word];
            }
            partners_[found] = place;
            found += ((met ^ signBits) | (other[0] ^ wanted)) == 0 ? 1 : 0;
        }
        return found;
    }

    void queue(int row, const Word* share, int place) {
        const Word* const other = &secondShares_[place * shareWords_];
        Word* const joined = waitingRows_.data() + waiting_ * (shareWords_ - rowStart_);
        for (int word = rowStart_; word < shareWords_; ++word) {
            joined[word - rowStart_] = share[word] + other[word];
        }
        waitingLinks_[waiting_++] = {row, secondRows_[place]};
    }

    bool recordWaiting(RowSet& rows) {
        const int count = std::exchange(waiting_, 0);
        Links& links = result_.links;
        if (links.empty() || links.back().size() + count > links.back().capacity()) {
            // Most joins are tiny, so blocks start small.
            const int size = links.size() < 4 ? count << 2 * links.size() : linksInBlock;
            if (!limits_.take(size * sizeof(Link))) {
                return false;
            }
            links.emplace_back().reserve(size);
        }
        if (!rows.makeRoom(count)) {
            return false;
        }
        const RowSet::Indices joined = rows.insert(waitingRows_.data(), count);
        for (int index = 0; index < count; ++index) {
            links.back().push_back(
                {waitingLinks_[index].first, waitingLinks_[index].second, joined[index]});
        }
        return limits_.spend(count * 30);
    }

    const Component& component_;
    const Table& first_;
    const Table& second_;
    CountingLimits& limits_;
    RegionBoundary seam_;
    Join result_;

    Key key_;
    // The key's factors, by column.
    std::vector<Word> firstKey_;
    std::vector<Word> secondKey_;

    // The second table's rows, group after group. A place is an index into these.
    std::vector<int> secondRows_;
    std::vector<int> groupStarts_;
    int groupShift_ = 0;

    // A share is the key, then the bounds, then from rowStart_ the joined row.
    int rowStart_ = 0;
    int shareWords_ = 0;
    std::vector<Word> factors_;
    std::vector<Word> base_;
    std::vector<Word> secondShares_;
    std::array<int, RowSet::batch> partners_{};

    // Pairs that fit, until there is a batch of them.
    int waiting_ = 0;
    std::array<Link, RowSet::batch> waitingLinks_;
    std::vector<Word> waitingRows_;
};

} // namespace

std::optional<Join> join(const Component& component, const Table& first, const Table& second,
                         CountingLimits& limits) {
    return Joiner(component, first, second, limits).run();
}

} // namespace puzzlebox::minecube::counting
