#pragma once

#include "ui/board/board_card.h"
#include "ui/games/minecube/board/layer_map.h"
#include "ui/games/minecube/board/viewport.h"
#include "ui/models/services.h"
#include "ui/widgets/controls.h"

class QStackedWidget;

namespace puzzlebox::ui::minecube {

/// Minecube's board: one of its views, with the view's controls above and the steps below.
class MinecubeBoard : public BoardCard {
    Q_OBJECT

public:
    MinecubeBoard(Services& services, Scene& scene, PlayerInput& input, bool playable);

    const Scene& scene() const { return scene_; }

    /// The layers, whatever is preferred, where there is no OpenGL.
    ViewMode mode() const;
    /// Whether the whole cube is seen through a camera that turns.
    bool hasCamera() const { return mode() == ViewMode::Orbit || mode() == ViewMode::FirstPerson; }
    Viewport& viewport() const { return *viewport_; }

    void nextMode();
    void nextSlice();
    void nextRadius();
    void showLegend();
    void showWholeCube();

signals:
    void announced(const puzzlebox::Message& message);
    void resized();
    void modeChanged();

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { emit resized(); }

private:
    QLayout* makeToolbar();
    QWidget* makeSliceBar();
    void fillOptionsMenu(QMenu& menu);
    void setMode(ViewMode mode);
    void applyPreferences();
    void shake();

    Services& services_;
    Scene& scene_;
    PlayerInput& input_;
    bool hasOpenGl_;
    Viewport* viewport_;
    QStackedWidget* views_;

    Selector* modes_ = nullptr;
    /// The controls that only the 3D views have.
    QWidget* filters_ = nullptr;
    QWidget* sliceBar_ = nullptr;
    QWidget* steps_ = nullptr;
    QWidget* floorStack_;
    QVariantAnimation shaking_;
};

} // namespace puzzlebox::ui::minecube
