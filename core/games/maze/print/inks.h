#pragma once

#include <QColor>

#include <array>

namespace puzzlebox::maze {

/// The colours of a maze. Each only adds to a shape, so a maze also reads in black alone.
struct Inks {
    QColor paper;
    QColor grid;
    QColor text;
    QColor muted;
    QColor sticky;
    QColor diode;
    QColor link;
    QColor solution;
    std::array<QColor, 6> portals;

    static const Inks& light();
    static const Inks& dark();
    static const Inks& black();

    QColor portal(int index) const { return portals[index % portals.size()]; }
    /// The paper, with a share of `ink` in it.
    QColor tint(const QColor& ink, float share) const;
};

} // namespace puzzlebox::maze
