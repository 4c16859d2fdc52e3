#include "core/games/minecube/odds/projection.h"

#include "core/base/divided_up.h"

#include <algorithm>

namespace puzzlebox::minecube::counting {

Projection::Projection(const Component& component, const Table& table,
                       const std::vector<Word>& factors, const std::vector<Word>& base)
    : table_(table), base_(dividedUp(base.size(), stride)) {
    const auto mostMines = [&](const Table::OpenSum& open) {
        return std::min(open.inside, component.sums[open.sum].mines);
    };
    firstMultiples_.reserve(table.open.size());
    for (const Table::OpenSum& open : table.open) {
        firstMultiples_.push_back(multiplesInChunk_);
        multiplesInChunk_ += mostMines(open) + 1;
    }
    multiples_.resize(base_.size() * multiplesInChunk_);
    for (int word = 0; word < base.size(); ++word) {
        base_[word / stride][word % stride] = base[word];
        for (int column = 0; column < table.open.size(); ++column) {
            Chunk* const multiples =
                &multiples_[word / stride * multiplesInChunk_ + firstMultiples_[column]];
            for (int mines = mostMines(table.open[column]); mines > 0; --mines) {
                multiples[mines][word % stride] = factors[column * base.size() + word] * mines;
            }
        }
    }
}

void Projection::apply(int row, Word* out) const {
    const Chunk* multiples = multiples_.data();
    for (Chunk total : base_) {
        table_.forEachColumn(row, [&](int column, int mines) {
            const Chunk& product = multiples[firstMultiples_[column] + mines];
            for (int word = 0; word < stride; ++word) {
                total[word] += product[word];
            }
        });
        out = std::ranges::copy(total, out).out;
        multiples += multiplesInChunk_;
    }
}

} // namespace puzzlebox::minecube::counting
