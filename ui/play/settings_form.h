#pragma once

#include "ui/board/game_ui.h"
#include "ui/board/seed_field.h"
#include "ui/widgets/drawer.h"

namespace puzzlebox::ui {

class FigureGrid;

/// Custom settings and a seed, as a form that is made from the game's settings table.
class SettingsForm : public Drawer {
    Q_OBJECT

public:
    SettingsForm(const GameUi& entry, Services& services, Settings settings);

    /// Shows why a puzzle could not be made, with the game's alternative if it has one.
    void explain(const Message& error);

private:
    void addSize(const Setting& row);
    void addRow(const Setting& row);
    void change(std::string_view key, const Settings::Value& value);
    void showPreview();
    void start();

    const GameUi& entry_;
    Services& services_;
    Settings settings_;
    SeedField* seed_;
    FigureGrid* preview_;
    Label* error_;
    Button* alternative_;
    std::optional<Settings> offered_;
};

} // namespace puzzlebox::ui
