#pragma once

#include "ui/board/lesson.h"

namespace puzzlebox::ui::twenty48 {

std::vector<Lesson> lessons();

} // namespace puzzlebox::ui::twenty48
