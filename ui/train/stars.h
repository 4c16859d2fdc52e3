#pragma once

#include "ui/widgets/controls.h"

class QPainter;

namespace puzzlebox::ui {

/// A row of three, of which `earned` are filled. It is as high as `box`, and centred in it.
void paintStars(QPainter& painter, const QRectF& box, int earned);
Message starCountWords(int earned);

class StarRow : public QWidget {
    Q_OBJECT

public:
    StarRow(int side, int earned);
    void setEarned(int earned);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int earned_;
};

} // namespace puzzlebox::ui
