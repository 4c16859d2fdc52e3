#include "core/games/minecube/rules/cell_notes.h"

#include <algorithm>

namespace puzzlebox::minecube {

void CellNotes::set(Cell cell, Note note) {
    if ((*this)[cell] == note) {
        return;
    }
    std::shared_ptr<const Page>& page = pages_[cell / pageSize];
    auto changed = std::make_shared<Page>(page ? *page : Page{});
    (*changed)[cell % pageSize] = note;
    page = std::move(changed);
}

int CellNotes::count(Note note) const {
    int found = 0;
    for (const auto& page : pages_) {
        found += page ? static_cast<int>(std::ranges::count(*page, note)) : 0;
    }
    return found;
}

std::optional<Cell> CellNotes::firstDifference(const CellNotes& other) const {
    for (Cell cell = 0; cell < Grid::mostCells; ++cell) {
        if ((*this)[cell] != other[cell]) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::minecube
