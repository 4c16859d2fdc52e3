#pragma once

#include "ui/board/lesson.h"

namespace puzzlebox::ui::minecube {

std::vector<Lesson> lessons();

} // namespace puzzlebox::ui::minecube
