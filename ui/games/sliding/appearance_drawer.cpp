#include "ui/games/sliding/appearance_drawer.h"

#include "ui/games/sliding/tile_grid.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/dialogs.h"

#include <QButtonGroup>
#include <QCloseEvent>
#include <QColorDialog>
#include <QPainter>
#include <QTimer>

namespace puzzlebox::ui::sliding {
namespace {

Message layerName(int layer) {
    return {layer % 2 == 0 ? PHRASE("sliding", "Row %1") : PHRASE("sliding", "Column %1"),
            layer / 2 + 1};
}

class LayerSwatch final : public QAbstractButton {
public:
    LayerSwatch(const Appearance& appearance, int layer) : appearance_(appearance), layer_(layer) {
        setCheckable(true);
        setFixedSize(40, 40);
        withLanguage(this, [this] {
            setToolTip((appearance_.byGrids ? Message(layer_ + 1) : layerName(layer_)).text());
            setAccessibleName(toolTip());
        });
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        paintTile(painter, rect().adjusted(4, 4, -4, -4), appearance_, layer_, layer_ + 1);
        if (isChecked() || hasFocus()) {
            painter.setPen(QPen(hasFocus() ? theme().accent : theme().text, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
        }
    }

private:
    const Appearance& appearance_;
    int layer_;
};

} // namespace

AppearanceDrawer::AppearanceDrawer(Preferences& preferences)
    : Drawer(PHRASE("sliding", "Personalise")),
      preferences_(preferences),
      draft_(appearanceInUse(preferences)),
      layers_(new QButtonGroup(this)) {
    auto* rainbow = named(new Button(PHRASE("sliding", "Rainbow")), "rainbow");
    auto* pastel = named(new Button(PHRASE("sliding", "Pastel")), "pastel");
    connect(rainbow, &Button::clicked, this, [this] { preview(Appearance::rainbow()); });
    connect(pastel, &Button::clicked, this, [this] { preview(Appearance::pastel()); });
    auto* grids = named(new Button(PHRASE("sliding", "Grids")), "grids");
    connect(grids, &Button::clicked, this, [this] { preview(Appearance::grids()); });
    contents()->addLayout(makeRow({rainbow, pastel, grids}));
    addColours();
    addSlider(PHRASE("sliding", "Gap"), &Appearance::gap, 0, Appearance::widestGap);
    addSlider(PHRASE("sliding", "Corners"), &Appearance::corner, 0, Appearance::roundestCorner);
    addSlider(PHRASE("sliding", "Font size"), &Appearance::font, Appearance::smallestFont,
              Appearance::largestFont);
    contents()->addWidget(makeRule());
    for (int slot = 1; slot <= customSlotCount; ++slot) {
        addSlot(slot);
    }

    auto* save = named(new Button(PHRASE("sliding", "Save"), Button::Role::Primary), "save");
    connect(save, &Button::clicked, this, [this] {
        storeAppearance(preferences_, 0, draft_);
        close();
    });
    body()->addWidget(save);
}

void AppearanceDrawer::addColours() {
    constexpr int columns = 6;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (int layer = 0; layer < Appearance::layerCount; ++layer) {
        auto* swatch = new LayerSwatch(draft_, layer);
        layers_->addButton(swatch, layer);
        grid->addWidget(swatch, layer / columns, layer % columns);
    }
    layers_->button(0)->setChecked(true);

    auto* tile = named(new Button(PHRASE("sliding", "Tile colour…")), "tileColour");
    connect(tile, &Button::clicked, this, [this] {
        const int layer = layers_->checkedId();
        pickColour(draft_.tiles[layer],
                   [&](const QColor& colour) { draft_.tiles[layer] = colour; });
    });
    auto* ink = new MenuButton(PHRASE("sliding", "Text colour"), [this](QMenu& menu) {
        const int layer = layers_->checkedId();
        offerColour(menu, PHRASE("sliding", "By contrast"), draft_.inks[layer], draft_.ink(layer));
    });
    auto* blank = named(new MenuButton(PHRASE("sliding", "The blank's colour"),
                                       [this](QMenu& menu) {
                                           offerColour(menu, PHRASE("sliding", "None"),
                                                       draft_.blank, theme().line);
                                       }),
                        "blankColour");
    contents()->addWidget(
        new Label(PHRASE("sliding", "Colours, layer by layer"), Label::Role::Caption));
    contents()->addLayout(grid);
    contents()->addLayout(makeRow({tile, ink}));
    contents()->addWidget(blank);
}

void AppearanceDrawer::offerColour(QMenu& menu, const Phrase& without,
                                   std::optional<QColor>& colour, const QColor& initial) {
    addOption(menu, without, !colour, [this, &colour] {
        colour.reset();
        preview(draft_);
    });
    addOption(menu, PHRASE("sliding", "Choose…"), colour.has_value(), [this, &colour, initial] {
        pickColour(colour.value_or(initial), [&](const QColor& picked) { colour = picked; });
    });
}

void AppearanceDrawer::pickColour(const QColor& initial,
                                  const std::function<void(const QColor&)>& use) {
    const Appearance before = draft_;
    QColorDialog dialog(initial, this);
    connect(&dialog, &QColorDialog::currentColorChanged, this, [&](const QColor& colour) {
        use(QColor(colour.rgb()));
        preview(draft_);
    });
    if (dialog.exec() != QDialog::Accepted) {
        preview(before);
    }
}

void AppearanceDrawer::addSlider(const Phrase& label, int Appearance::* value, int low, int high) {
    auto* slider = new Slider(label, low, high);
    slider->setFixedWidth(170);
    slider->setValue(draft_.*value);
    connect(slider, &Slider::valueChanged, this, [this, value](int now) {
        draft_.*value = now;
        preview(draft_);
    });
    connect(this, &AppearanceDrawer::previewed, slider,
            [this, slider, value] { slider->setValue(draft_.*value); });
    contents()->addLayout(makeRow({new Label(label), stretch, slider}));
}

void AppearanceDrawer::addSlot(int slot) {
    const Message name(PHRASE("sliding", "Scheme %1"), slot);
    auto* load = named(new Button(PHRASE("sliding", "Use")), QString("use%1").arg(slot));
    auto* keep = named(new Button(PHRASE("sliding", "Store here")), QString("store%1").arg(slot));
    load->setEnabled(storedAppearance(preferences_, slot).has_value());
    connect(load, &Button::clicked, this,
            [this, slot] { preview(storedAppearance(preferences_, slot).value_or(draft_)); });
    connect(keep, &Button::clicked, this, [this, slot, name, load, keep] {
        if (storedAppearance(preferences_, slot).value_or(draft_) == draft_ ||
            confirm(this, {PHRASE("sliding", "Replace %1?"), name}, PHRASE("sliding", "Replace"))) {
            storeAppearance(preferences_, slot, draft_);
            load->setEnabled(true);
            keep->setIcon(icon("check", Tone::Good));
            QTimer::singleShot(1500, keep, [keep] { keep->setIcon({}); });
        }
    });
    contents()->addLayout(makeRow({new Label(name), stretch, load, keep}));
}

void AppearanceDrawer::preview(const Appearance& appearance) {
    draft_ = appearance;
    update();
    emit previewed(draft_);
}

void AppearanceDrawer::closeEvent(QCloseEvent* event) {
    const Appearance saved = appearanceInUse(preferences_);
    if (draft_ != saved &&
        !confirm(this, PHRASE("sliding", "Your changes to the tiles are not saved. Discard them?"),
                 PHRASE("controls", "Discard"))) {
        event->ignore();
        return;
    }
    preview(saved);
}

} // namespace puzzlebox::ui::sliding
