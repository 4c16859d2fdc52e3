#pragma once

#include "ui/games/minecube/scene/pilot.h"

#include <QAbstractButton>

namespace puzzlebox::ui::minecube {

/// One of the six steps: its key, its axis, and what is known of the cell that it leads to.
class MoveButton : public QAbstractButton {
    Q_OBJECT

public:
    MoveButton(Way way, const KeyBindings& keys, const Scene& scene, Pilot& pilot);

    QSize sizeHint() const override { return {112, 50}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Way way_;
    const KeyBindings& keys_;
    const Scene& scene_;
    const Pilot& pilot_;
    QString outlook_;
    Tone tone_ = Tone::Muted;
    bool hinted_ = false;
};

} // namespace puzzlebox::ui::minecube
