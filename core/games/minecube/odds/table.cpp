#include "core/games/minecube/odds/table.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlebox::minecube::counting {

Table tableOfBox(const Component& component, int box) {
    const int size = component.boxes[box].size();
    Table table{.boxes = {box}};
    int fewest = 0;
    for (const int index : component.boxes[box].sums) {
        const Sum& sum = component.sums[index];
        table.open.push_back({index, size});
        fewest = std::max(fewest, sum.mines - (sum.cells - size));
    }
    for (int mines = fewest; mines <= component.capacity(box); ++mines) {
        table.words.resize((table.rowCount + 1) * table.rowWords());
        for (int column = 0; column < table.open.size(); ++column) {
            table.words[table.rowCount * table.rowWords() + column / 8] += inByte(mines, column);
        }
        ++table.rowCount;
    }
    return table;
}

std::size_t RowSet::homeSlot(const Word* row) const {
    Word hash = 0;
    for (int word = 0; word < rowWords_; ++word) {
        hash = scattered(hash + row[word]);
    }
    return hash >> (64 - bits_);
}

bool RowSet::holds(int index, const Word* row) const {
    Word difference = 0;
    for (int word = 0; word < rowWords_; ++word) {
        difference |= table_.words[index * rowWords_ + word] ^ row[word];
    }
    return difference == 0;
}

RowSet::Indices RowSet::insert(const Word* rows, int count) {
    std::array<std::size_t, batch> homes;
    Indices indices{};
    for (int each = 0; each < count; ++each) {
        homes[each] = homeSlot(rows + each * rowWords_);
        indices[each] = slots_[homes[each]];
    }
    std::array<bool, batch> atHome;
    for (int each = 0; each < count; ++each) {
        atHome[each] = indices[each] >= 0 && holds(indices[each], rows + each * rowWords_);
    }
    for (int each = 0; each < count; ++each) {
        if (atHome[each]) {
            continue;
        }
        const Word* const row = rows + each * rowWords_;
        std::size_t slot = homes[each];
        while (slots_[slot] >= 0 && !holds(slots_[slot], row)) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        if (slots_[slot] < 0) {
            slots_[slot] = table_.rowCount++;
            for (int word = 0; word < rowWords_; ++word) {
                table_.words.push_back(row[word]);
            }
        }
        indices[each] = slots_[slot];
    }
    return indices;
}

bool RowSet::grow(int count) {
    bits_ = std::bit_width(static_cast<unsigned>(table_.rowCount + count)) + (bits_ < 17 ? 2 : 1);
    const std::int64_t slotCount = std::int64_t{1} << bits_;
    limits_.giveBack(bytes());
    slots_ = std::vector<int>();
    if (!limits_.take(slotCount * sizeof(int) + slotCount / 2 * rowWords_ * sizeof(Word)) ||
        !limits_.fill(slots_, slotCount, -1)) {
        return false;
    }
    const std::vector<Word> old = std::exchange(table_.words, {});
    table_.words.reserve(slotCount / 2 * rowWords_);
    for (int row = 0; row < table_.rowCount; ++row) {
        const Word* const words = old.data() + row * rowWords_;
        std::size_t slot = homeSlot(words);
        while (slots_[slot] >= 0) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        slots_[slot] = row;
        for (int word = 0; word < rowWords_; ++word) {
            table_.words.push_back(words[word]);
        }
        if (!limits_.spend(15)) {
            return false;
        }
    }
    limits_.giveBack(old.capacity() * sizeof(Word));
    return true;
}

} // namespace puzzlebox::minecube::counting
