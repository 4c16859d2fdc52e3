#include "ui/games/minecube/panel/status_card.h"

#include "core/games/minecube/field/grid_json.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

#include <QPainter>

namespace puzzlebox::ui::minecube {
namespace {

class Hearts final : public QWidget {
public:
    explicit Hearts(const Scene& scene) : scene_(scene) {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int inARow = 5;
        const int lives = scene_.position().session().settings().number("lives");
        const int columns = std::min(lives, inARow);
        const double side = std::min(26.0, (width() - 10.0) / columns);
        const double top = (height() - side * (lives > inARow ? 2 : 1)) / 2;
        QPainter painter(this);
        for (int life = 0; life < lives; ++life) {
            const QPoint slot(life % columns, life / columns);
            paintIcon(painter, life < scene_.sight().livesLeft() ? "heart" : "heart-empty",
                      QRectF(slot.x() * side, top + slot.y() * side, side, side), theme().bad);
        }
    }

private:
    const Scene& scene_;
};

} // namespace

StatusCard::StatusCard(const Scene& scene)
    : scene_(scene),
      hearts_(named(new Hearts(scene), "lives")),
      time_(named(new Label({}, Label::Role::Figure), "time")),
      mines_(named(new Label({}, Label::Role::Figure), "minesLeft")),

      distance_(named(new Label({}, Label::Role::Strong), "exitDistance")) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    const std::array<std::pair<Phrase, QWidget*>, 3> columns{
        {{PHRASE("minecube", "Lives"), hearts_},
         {timeMetric.label, time_},
         {PHRASE("minecube", "Mines left"), mines_}}};
    for (int column = 0; column < std::ssize(columns); ++column) {
        grid->addWidget(new Label(columns[column].first, Label::Role::Caption), 0, column);
        grid->addWidget(columns[column].second, 1, column);
        grid->setColumnMinimumWidth(column, column == 0 ? 92 : 70);
    }
    distance_->setTone(Tone::Good);
    body()->setSpacing(0);
    body()->addLayout(grid);

    body()->addWidget(distance_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    const auto showTime = [this] {
        time_->setMessage(Message(clockTime(scene_.position().clock())));
    };
    connect(&scene.position(), &Position::clockChanged, this, showTime);
    connect(&scene, &Scene::changed, this, &StatusCard::refresh);
    showTime();
    withLanguage(this, [this] { refresh(); });
}

void StatusCard::refresh() {
    const Sight sight = scene_.sight();

    hearts_->setAccessibleName(Message(PHRASE("minecube", "Lives: %1"), sight.livesLeft()).text());
    hearts_->update();
    mines_->setMessage(Message(sight.minesLeft()));

    distance_->setMessage({PHRASE("minecube", "Distance to the exit: %1"), sight.exitDistance()});
    distance_->setVisible(!sight.exit());
}

} // namespace puzzlebox::ui::minecube
