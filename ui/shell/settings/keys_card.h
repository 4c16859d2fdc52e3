#pragma once

#include "ui/actions/key_bindings.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Lists one group of commands at a time, and rebinds their keys.
class KeysCard : public Card {
    Q_OBJECT

public:
    explicit KeysCard(KeyBindings& keys);

signals:
    void announced(const puzzlebox::Message& message);

private:
    void showGroup(int index);
    QWidget* makeEditor(const Command& command);

    KeyBindings& keys_;
    QGridLayout* rows_;
};

} // namespace puzzlebox::ui
