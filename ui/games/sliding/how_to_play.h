#pragma once

#include "ui/board/manual.h"

namespace puzzlebox::ui::sliding {

Manual howToPlay();

} // namespace puzzlebox::ui::sliding
