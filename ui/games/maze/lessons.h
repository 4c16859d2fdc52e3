#pragma once

#include "ui/board/lesson.h"

namespace puzzlebox::ui::maze {

std::vector<Lesson> lessons();

} // namespace puzzlebox::ui::maze
