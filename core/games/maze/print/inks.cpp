#include "core/games/maze/print/inks.h"

#include <cmath>

namespace puzzlebox::maze {

const Inks& Inks::light() {
    static const Inks inks{.paper = 0xffffff,
                           .grid = 0xdcdad2,
                           .text = 0x1d2129,
                           .muted = 0x5f6672,
                           .sticky = 0xb85c00,
                           .diode = 0x00797f,
                           .link = 0x7a3fc4,
                           .solution = 0x17754a,
                           .portals = {0xc22f6c, 0x1d72c9, 0xb06a00, 0x23863c, 0x8348d1, 0xcf4420}};
    return inks;
}

const Inks& Inks::dark() {
    static const Inks inks{.paper = 0x1f2531,
                           .grid = 0x333b4a,
                           .text = 0xe8ebf1,
                           .muted = 0x9aa3b2,
                           .sticky = 0xf2a84b,
                           .diode = 0x45d0d6,
                           .link = 0xc5a0ff,
                           .solution = 0x56d296,
                           .portals = {0xff82b2, 0x66b5ff, 0xf2c94b, 0x6fd987, 0xbb96ff, 0xff8f6b}};
    return inks;
}

const Inks& Inks::black() {
    const QColor ink = Qt::black;
    static const Inks inks{.paper = Qt::white,
                           .grid = 0xa0a0a0,
                           .text = ink,
                           .muted = 0x505050,
                           .sticky = ink,
                           .diode = ink,
                           .link = ink,
                           .solution = 0x303030,
                           .portals = {ink, ink, ink, ink, ink, ink}};
    return inks;
}

QColor Inks::tint(const QColor& ink, float share) const {
    return QColor::fromRgbF(std::lerp(paper.redF(), ink.redF(), share),
                            std::lerp(paper.greenF(), ink.greenF(), share),
                            std::lerp(paper.blueF(), ink.blueF(), share));
}

} // namespace puzzlebox::maze
