#pragma once

#include "ui/actions/page.h"
#include "ui/models/services.h"

namespace puzzlebox::ui {

class SettingsPage : public Page {
    Q_OBJECT

public:
    explicit SettingsPage(Services& services);
};

} // namespace puzzlebox::ui
