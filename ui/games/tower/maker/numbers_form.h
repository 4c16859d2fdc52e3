#pragma once

#include "ui/games/tower/maker/params_form.h"

namespace puzzlebox::ui::tower {

/// Every single number among the parameters, with a line on what it does.
QWidget* makeNumbersForm(const SharedParams& params);

} // namespace puzzlebox::ui::tower
