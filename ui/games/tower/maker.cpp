#include "ui/games/tower/maker.h"

#include "core/base/json.h"
#include "core/base/text_file.h"
#include "core/games/tower/generator/params_json.h"
#include "core/games/tower/mota/export.h"
#include "ui/games/tower/blueprint.h"
#include "ui/games/tower/controls.h"
#include "ui/kit/watch.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QJsonDocument>
#include <QLineEdit>

namespace puzzlebox::ui::tower {
namespace {

enum Tab { Plans, Damage, Templates, Items };

} // namespace

Workbench::Workbench(const Scene& scene, SharedParams params)
    : scene_(scene),
      params_(std::move(params)),
      tabs_(new QButtonGroup(this)),
      page_(makeColumn({})) {
    QHBoxLayout* row = makeRow({}, 4);
    int tab = Plans;
    for (const Phrase& label : {PHRASE("tower", "Floors"), PHRASE("tower", "Expected damage"),
                                PHRASE("tower", "Monster templates"), PHRASE("tower", "Items")}) {
        auto* button = named(new Button(label, Button::Role::Tab), "tab" + QString::number(tab));
        button->setCheckable(true);
        button->setChecked(tab == Plans);
        tabs_->addButton(button, tab++);
        row->addWidget(button);
    }
    row->addStretch();
    body()->addLayout(row);
    body()->addLayout(page_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, &Workbench::refresh);
    connect(&scene, &Scene::towerChanged, this, &Workbench::refresh);
    withLanguage(this, [this] { refresh(); });
    withTheme(this, [this] { refresh(); });
}

void Workbench::refresh() {
    // At once, because a form may refer to parameters that have just been replaced.
    while (const std::unique_ptr<QLayoutItem> item{page_->takeAt(0)}) {
        delete item->widget();
    }
    switch (tabs_->checkedId()) {
    case Plans:
        page_->addWidget(makeFloorPlans(scene_.tower()));
        break;
    case Damage:
        page_->addWidget(makeDamageTable(scene_.tower()));
        break;
    case Templates:
        page_->addWidget(makeTemplatesForm(params_));
        break;
    default:
        page_->addWidget(makeItemsForm(params_));
    }
}

MakerDrawer::MakerDrawer(const Scene& scene, GameController& controller, SharedParams params)
    : Drawer(key::maker.label),
      scene_(scene),
      controller_(controller),
      params_(std::move(params)),
      seed_(named(new QLineEdit, "makerSeed")),
      numbers_(makeColumn({})),
      outcome_(named(Label::paragraph(), "outcome")),
      progress_(new ProgressRow) {
    const Phrase seedLabel = PHRASE("form", "Seed");
    withLanguage(seed_, [this, seedLabel] {
        seed_->setPlaceholderText(Message(PHRASE("tower", "Random")).text());
        seed_->setAccessibleName(Message(seedLabel).text());
    });
    contents()->addLayout(makeRow({new Label(seedLabel), seed_}, gap::medium));
    contents()->addLayout(numbers_);
    showNumbers();

    auto* make = named(new Button(PHRASE("tower", "Build"), Button::Role::Primary), "build");
    auto* files =
        named(new MenuButton(PHRASE("tower", "Files"), [this](QMenu& menu) { fillFileMenu(menu); }),
              "files");
    outcome_->hide();
    body()->addLayout(makeColumn({outcome_, progress_}, gap::small));
    body()->addLayout(makeRow({make, files}));
    setFocusProxy(make);
    connect(make, &Button::clicked, this, &MakerDrawer::build);
    connect(seed_, &QLineEdit::returnPressed, this, &MakerDrawer::build);
    connect(progress_, &ProgressRow::cancelled, this, [this] {
        job_.cancel();
        progress_->stop();
    });
}

void MakerDrawer::fillFileMenu(QMenu& menu) {
    const auto offer = [&](const QString& label, auto ask,
                           void (MakerDrawer::*use)(const QString&)) {
        addItem(menu, Message(label), [=, this] {
            if (const QString path = ask(label); !path.isEmpty()) {
                (this->*use)(path);
            }
        });
    };
    offer(
        tr("Export this tower to mota-js…"),
        [this](const QString& title) { return QFileDialog::getExistingDirectory(this, title); },
        &MakerDrawer::exportTo);
    menu.addSeparator();
    offer(
        tr("Open parameters…"),
        [this](const QString& title) {
            return QFileDialog::getOpenFileName(this, title, {}, "JSON (*.json)");
        },
        &MakerDrawer::loadParams);
    offer(
        tr("Save parameters…"),
        [this](const QString& title) {
            return QFileDialog::getSaveFileName(this, title, "tower.json", "JSON (*.json)");
        },
        &MakerDrawer::saveParams);
}

void MakerDrawer::showNumbers() {
    clearLayout(numbers_);
    numbers_->addWidget(makeNumbersForm(params_));
}

void MakerDrawer::tell(const Result<Message>& outcome) {
    outcome_->setMessage(outcome ? *outcome : outcome.error());
    outcome_->setTone(outcome ? Tone::Good : Tone::Bad);
    outcome_->show();
}

void MakerDrawer::build() {
    const QString typed = seed_->text().trimmed();
    const Result<Seed> seed = typed.isEmpty() ? Seed::random() : Seed::parse(toUtf8(typed));
    if (!seed) {
        tell(std::unexpected(seed.error()));
        return;
    }
    outcome_->hide();
    job_.start(
        [game = &controller_.game(), file = paramsJson(*params_), settings = params_->settings(),
         seed](Budget& budget, const auto&) {
            return game->generate(file, settings, *seed, budget);
        },
        [this](const Result<Record>& built) {
            progress_->stop();
            tell([&]() -> Result<Message> {
                TRY(built);
                TRY(controller_.start(*built));
                return Message(
                    PHRASE("tower", "Built from seed %1; par is %2 HP. Close this panel to play."),
                    built->seed, scene_.tower().parHp);
            }());
        });
    progress_->start(PHRASE("tower", "Building…"), [this] { return job_.progress(); });
}

void MakerDrawer::loadParams(const QString& path) {
    tell([&]() -> Result<Message> {
        TRY_LET(file, json::readObjectFile(path));
        TRY_LET(loaded, readParams(file, params_->settings()));
        *params_ = loaded;
        showNumbers();
        emit paramsLoaded();
        return PHRASE("tower", "The parameters are loaded.");
    }());
}

void MakerDrawer::saveParams(const QString& path) {
    tell([&]() -> Result<Message> {
        TRY(saveFile(path, QJsonDocument(paramsJson(*params_)).toJson()));
        return PHRASE("tower", "The parameters are saved.");
    }());
}

void MakerDrawer::exportTo(const QString& folder) {
    tell([&]() -> Result<Message> {
        TRY_LET(project, motaProject(scene_.tower()));
        const QStringList inTheWay = filesInTheWay(project, folder);
        if (!inTheWay.isEmpty() &&
            !confirm(this, {PHRASE("tower", "Replace these files? %1"), inTheWay.join(", ")},
                     PHRASE("tower", "Replace"))) {
            return failure(PHRASE("tower", "Nothing was written."));
        }
        TRY(writeProject(project, folder));
        // The files hold the par route.
        controller_.note(Event::Kind::Hint);
        return PHRASE(
            "tower",
            "Exported. Copy the folder's contents over mota-js 2.10.3; route.h5route replays the par route.");
    }());
}

} // namespace puzzlebox::ui::tower
