#pragma once

#include "ui/board/manual.h"

namespace puzzlebox::ui::minecube {

Manual howToPlay();

} // namespace puzzlebox::ui::minecube
