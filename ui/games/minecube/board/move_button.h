#pragma once

#include "ui/games/minecube/scene/player_input.h"

#include <QAbstractButton>

namespace puzzlebox::ui::minecube {

/// One of the six steps: its key, its axis, and what is known of the cell that it leads to.
class MoveButton : public QAbstractButton {
    Q_OBJECT

public:
    MoveButton(Way way, const KeyBindings& keys, const Scene& scene, PlayerInput& input);

    QSize sizeHint() const override { return {112, 50}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Way way_;
    const KeyBindings& keys_;
    const Scene& scene_;
    const PlayerInput& input_;
    QString outlook_;
    Tone tone_ = Tone::Muted;
    bool hinted_ = false;
};

} // namespace puzzlebox::ui::minecube
