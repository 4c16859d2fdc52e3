#include "core/games/sliding/solver/geometry.h"

#include <cstdlib>

namespace puzzlebox::sliding {

Geometry::Geometry(const Board& board) : cellCount_(board.cellCount()), exits_(cellCount_) {
    const int width = board.width();
    distances_.reserve(cellCount_ * cellCount_);
    for (int from = 0; from < cellCount_; ++from) {
        for (int to = 0; to < cellCount_; ++to) {
            const int across = to % width - from % width;
            const int down = to / width - from / width;
            distances_.push_back(std::abs(across) + std::abs(down));
            if (distances_.back() == 1) {
                const Slide sideways = across > 0 ? Slide::Left : Slide::Right;
                const Slide upright = down > 0 ? Slide::Up : Slide::Down;
                exits_[from].push_back({to, down == 0 ? sideways : upright});
            }
        }
    }
}

} // namespace puzzlebox::sliding
