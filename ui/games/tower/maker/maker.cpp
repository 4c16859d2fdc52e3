#include "ui/games/tower/maker/maker.h"

#include "core/formats/json.h"
#include "core/formats/text_file.h"
#include "core/games/tower/generator/params_json.h"
#include "ui/games/tower/controls.h"
#include "ui/games/tower/maker/mota_export.h"
#include "ui/games/tower/maker/numbers_form.h"
#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QJsonDocument>

namespace puzzlebox::ui::tower {

MakerDrawer::MakerDrawer(const Scene& scene, GameController& controller, Services& services,
                         SharedParams params)
    : Drawer(key::maker.label),
      scene_(scene),
      controller_(controller),
      launcher_(services.launcher),
      params_(std::move(params)),
      seed_(named(new SeedField(services), "makerSeed")),
      numbers_(makeColumn({})),
      outcome_(named(Label::paragraph(), "outcome")),
      progress_(new ProgressRow) {
    contents()->addLayout(makeRow({new Label(SeedField::label), seed_}, gap::medium));
    contents()->addWidget(Label::paragraph(PHRASE("tower", "The same seed builds the same tower."),
                                           Label::Role::Caption));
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
            return askWhereToSave(this, title, "tower", {{"JSON", "json"}})
                .value_or(SaveChoice())
                .path;
        },
        &MakerDrawer::saveParams);
    addItem(menu, PHRASE("tower", "Standard monsters, items and start"),
            [this] { replaceParams(Params::from(params_->settings())); });
}

void MakerDrawer::replaceParams(const Params& params) {
    *params_ = params;
    showNumbers();
    emit paramsLoaded();
}

void MakerDrawer::showNumbers() {
    clearLayout(numbers_);
    QWidget* form = makeNumbersForm(params_);
    for (const char* name : {"floors", "monsters"}) {
        connect(form->findChild<QSpinBox*>(name), &QSpinBox::valueChanged, this,
                &MakerDrawer::sizeChanged);
    }
    numbers_->addWidget(form);
}

void MakerDrawer::tell(const Result<Message>& outcome) {
    outcome_->setMessage(outcome ? *outcome : outcome.error());
    outcome_->setTone(outcome ? Tone::Good : Tone::Bad);
    outcome_->show();
}

void MakerDrawer::build() {
    const Result<Seed> seed = seed_->seed();
    if (!seed) {
        tell(std::unexpected(seed.error()));
        return;
    }
    outcome_->hide();
    progress_->run(
        job_, PHRASE("tower", "Building…"),
        [game = &controller_.game(), file = paramsJson(*params_), settings = params_->settings(),
         seed](Budget& budget, const auto&) {
            return game->generate(file, settings, *seed, budget);
        },
        [this](const Result<Record>& built) {
            tell([&]() -> Result<Message> {
                TRY(built);
                Result<> started;
                launcher_.start(*built, [&](const Result<>& result) { started = result; });
                TRY(started);
                return Message(
                    PHRASE("tower", "Built from seed %1; par is %2 HP. Close this panel to play."),
                    built->seed, scene_.tower().parHp);
            }());
        });
}

void MakerDrawer::loadParams(const QString& path) {
    std::vector<Message> warnings;
    const Result<Message> outcome = [&]() -> Result<Message> {
        TRY_LET(file, json::readObjectFile(path));
        warnings = controller_.game().embedder()(file, QFileInfo(path).path());
        TRY_LET(loaded, readParams(file, params_->settings()));
        replaceParams(loaded);
        if (warnings.empty()) {
            return PHRASE("tower", "The parameters are loaded.");
        }
        return Message(COUNTED_PHRASE("tower", "The parameters are loaded, with %n change(s). %1"),
                       warnings.size(), warnings.front());
    }();
    tell(outcome);
    if (outcome && !warnings.empty()) {
        outcome_->setTone(Tone::Warning);
    }
}

void MakerDrawer::saveParams(const QString& path) {
    tell([&]() -> Result<Message> {
        TRY(saveFile(path, QJsonDocument(paramsJson(*params_)).toJson()));
        return PHRASE("tower", "The parameters are saved.");
    }());
}

void MakerDrawer::exportTo(const QString& folder) {
    const Result<Message> outcome = exportToMota(this, scene_.tower(), folder);
    if (outcome) {
        // The files hold the par route.
        controller_.acceptHelp();
    }
    tell(outcome);
}

} // namespace puzzlebox::ui::tower
