#pragma once

#include "ui/board/manual.h"

namespace puzzlebox::ui::twenty48 {

Manual howToPlay();

} // namespace puzzlebox::ui::twenty48
