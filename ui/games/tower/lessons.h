#pragma once

#include "ui/board/lesson.h"

namespace puzzlebox::ui::tower {

std::vector<Lesson> lessons();

} // namespace puzzlebox::ui::tower
