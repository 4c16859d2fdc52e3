#include "ui/games/minecube/panel/radar_card.h"

#include "ui/theme/icons.h"

namespace puzzlebox::ui::minecube {

RadarCard::RadarCard(Scene& scene, PlayerInput& input)
    : scene_(scene),
      title_(named(new Label({}, Label::Role::Caption), "radarTitle")),
      map_(named(new LayerMap(scene, input, 0), "radar")),
      lower_(named(
          new Button(icon("previous", Tone::Muted), key::lowerLayer.label, Button::Role::Quiet),
          key::lowerLayer.id)),
      higher_(
          named(new Button(icon("next", Tone::Muted), key::higherLayer.label, Button::Role::Quiet),
                key::higherLayer.id)),
      cursor_(scene.cursor()) {
    body()->setContentsMargins(gap::medium, 4, gap::medium, 12);
    body()->setSpacing(0);
    body()->addLayout(makeRow({title_, stretch, lower_, higher_}, 0));
    body()->addWidget(map_);
    body()->addSpacing(4);
    QHBoxLayout* others = makeRow({});
    for (Neighbour& other : neighbours_) {
        other = {new Label({}, Label::Role::Caption), new LayerMap(scene, input, 0)};
        others->addLayout(makeColumn({other.title, other.map}, 0), 1);
        other.title->setAlignment(Qt::AlignHCenter);
    }
    neighbourRow_ = asWidget(others);
    body()->addWidget(neighbourRow_);

    const auto followPlayer = [this] {
        const Coord size = scene_.grid().size;
        map_->setFixedHeight(std::min({252 / size.x, 200 / size.z, 40}) * size.z);
        for (const Neighbour& other : neighbours_) {
            other.map->setFixedHeight(std::min({126 / size.x, 126 / size.z, 22}) * size.z);
        }
        showLayer(scene_.grid().coord(scene_.sight().player()).y);
    };
    connect(lower_, &Button::clicked, this, [this] { stepLayer(-1); });
    connect(higher_, &Button::clicked, this, [this] { stepLayer(1); });
    connect(&scene, &Scene::playerMoved, this, followPlayer);
    connect(&scene, &Scene::changed, this, [this] {
        if (std::exchange(cursor_, scene_.cursor()) != scene_.cursor()) {
            showLayer(scene_.grid().coord(cursor_).y);
        }
    });
    followPlayer();
}

void RadarCard::fitInto(int height) {
    constexpr int roomForAll = 660;
    neighbourRow_->setVisible(height >= roomForAll);
}

void RadarCard::showLayer(int layer) {
    const int top = scene_.grid().size.y - 1;
    layer_ = std::clamp(layer, 0, top);
    map_->setLayer(layer_);
    title_->setMessage({PHRASE("minecube", "Radar · floor %1"), layer_ + 1});
    for (const auto& [other, layerOfIt, words] :
         {std::tuple(neighbours_[0], layer_ - 1, PHRASE("minecube", "Below")),
          std::tuple(neighbours_[1], layer_ + 1, PHRASE("minecube", "Above"))}) {
        other.map->setLayer(layerOfIt);
        other.title->setMessage(layerOfIt >= 0 && layerOfIt <= top ? words : Phrase{});
    }
    lower_->setEnabled(layer_ > 0);
    higher_->setEnabled(layer_ < top);
}

} // namespace puzzlebox::ui::minecube
