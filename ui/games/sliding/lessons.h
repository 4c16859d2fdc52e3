#pragma once

#include "ui/board/lesson.h"

namespace puzzlebox::ui::sliding {

std::vector<Lesson> lessons();

} // namespace puzzlebox::ui::sliding
