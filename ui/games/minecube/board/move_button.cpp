#include "ui/games/minecube/board/move_button.h"

#include "ui/theme/watch.h"

#include <QPainter>

namespace puzzlebox::ui::minecube {
namespace {

Tone outlookTone(const Face& face) {
    switch (face.kind) {
    case Face::Kind::ProvenSafe:
    case Face::Kind::Exit:
        return Tone::Good;
    case Face::Kind::ProvenMine:
    case Face::Kind::Flag:
    case Face::Kind::Exploded:
        return Tone::Bad;
    default:
        return face.risk ? riskTone(*face.risk) : Tone::Muted;
    }
}

} // namespace

MoveButton::MoveButton(Way way, const KeyBindings& keys, const Scene& scene, PlayerInput& input)
    : way_(way), keys_(keys), scene_(scene), input_(input) {
    setObjectName(key::steps[static_cast<int>(way)].id);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setMinimumWidth(60);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, &input, [&input, way] { input.step(way); });
    connect(&scene, &Scene::changed, this, &MoveButton::refresh);
    connect(&input, &PlayerInput::headingChanged, this, &MoveButton::refresh);
    connect(&keys, &KeyBindings::changed, this, &MoveButton::refresh);
    withLanguage(this, [this] { refresh(); });
}

void MoveButton::refresh() {
    const std::optional<Cell> cell =
        scene_.grid().step(scene_.sight().player(), input_.directionOf(way_));
    const Face* face = cell ? &scene_.faces()[*cell] : nullptr;
    outlook_ = face == nullptr ? tr("Edge")
               : face->risk    ? riskText(*face->risk)
                               : Message(kindWords(face->kind)).text();
    tone_ = face == nullptr ? Tone::Muted : outlookTone(*face);
    // In first person, the cell that a hint lights is often out of view.
    hinted_ = face != nullptr && face->target;
    setText(Message(key::steps[static_cast<int>(way_)].label).text());
    setAccessibleDescription(outlook_);
    update();
}

void MoveButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = darkTheme();
    const Direction direction = input_.directionOf(way_);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus()            ? colours.accent
                   : tone_ == Tone::Good ? colours.good
                   : underMouse()        ? colours.muted
                                         : colours.line);
    if (hinted_) {
        painter.setPen(QPen(colours.good, 3));
    }
    painter.setBrush(isDown() || hasFocus() ? colours.accentFill : colours.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), controlRadius,
                            controlRadius);

    const auto write = [&](const QString& words, const QFont& font, const QColor& ink, int top,
                           Qt::Alignment side) {
        const QRect box(gap::small, top, width() - 2 * gap::small, 20);
        painter.setFont(font);
        painter.setPen(ink);
        painter.drawText(box, side | Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(words, Qt::ElideRight, box.width()));
    };
    const bool open = scene_.sight().destination(direction).has_value() && !scene_.isOver();
    const QString key = keys_.keyText(key::steps[static_cast<int>(way_)]);
    const QFont heading = sizedFont(13, QFont::Bold);
    const QString name = key + ' ' + text();
    const int spare = width() - 2 * gap::small - QFontMetrics(heading).horizontalAdvance(name);
    write(spare >= 0 ? name : key, heading, open ? colours.text : colours.muted, 5, Qt::AlignLeft);
    // Where only one of them fits, the way matters more than its axis.
    if (constexpr int axisWidth = 18; spare < 0 || spare > axisWidth) {
        write(toQString(directionText(direction)), sizedFont(12), colours.muted, 5, Qt::AlignRight);
    }
    write(outlook_,
          sizedFont(width() >= 100 ? 13 : 12, tone_ == Tone::Muted ? QFont::Normal : QFont::Bold),
          colours[tone_], 25, Qt::AlignLeft);
}

} // namespace puzzlebox::ui::minecube
