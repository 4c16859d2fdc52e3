#include "ui/play/settings_form.h"

#include "ui/kit/figure_grid.h"
#include "ui/kit/watch.h"
#include "ui/play/figures.h"

#include <QLineEdit>
#include <QSpinBox>

#include <algorithm>

namespace puzzlebox::ui {
namespace {

QSpinBox* makeSpinBox(const Setting& row, int value) {
    auto* box = named(new QSpinBox, toQString(row.key));
    box->setRange(row.low, row.high);
    box->setValue(value);
    box->setSuffix(row.kind == Setting::Kind::Percent ? "%" : "");
    box->setFixedWidth(row.kind == Setting::Kind::Size ? 52 : 76);
    // A number that is typed out of range becomes the nearest one that is allowed.
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    withLanguage(box, [box, &row] { box->setAccessibleName(Message(row.label).text()); });
    return box;
}

} // namespace

SettingsForm::SettingsForm(const GameUi& entry, GameController& controller, Store& store,
                           Settings settings)
    : Drawer(PHRASE("form", "Custom puzzle")),
      entry_(entry),
      controller_(controller),
      store_(store),
      settings_(std::move(settings)),
      seed_(named(new QLineEdit, "seed")),
      preview_(new FigureGrid(3, Label::Role::Strong)),
      error_(named(Label::paragraph(), "error")),
      alternative_(named(new Button({}), "alternative")) {
    for (const Setting& row : settings_.table().rows) {
        addRow(row);
    }
    const Phrase seedLabel = PHRASE("form", "Seed");
    withLanguage(seed_, [this, seedLabel] {
        seed_->setPlaceholderText(tr("A number or words"));
        seed_->setAccessibleName(Message(seedLabel).text());
    });
    contents()->addLayout(makeRow({new Label(seedLabel), seed_}, gap::medium));
    contents()->addWidget(makeRule());
    contents()->addWidget(preview_);

    auto* begin = named(new Button(PHRASE("form", "Start"), Button::Role::Primary), "start");
    error_->setTone(Tone::Bad);
    body()->addLayout(makeColumn({error_, alternative_, begin}, gap::small));
    connect(begin, &Button::clicked, this, &SettingsForm::start);
    connect(seed_, &QLineEdit::returnPressed, this, &SettingsForm::start);
    connect(alternative_, &Button::clicked, this, [this] {
        settings_ = offered_.value();
        start();
    });
    showPreview();
}

void SettingsForm::addSize(const Setting& row) {
    const Settings::Value sides = settings_.value(row.key);
    QCheckBox* linked = makeCheckBox(PHRASE("form", "Keep the sides equal"), false);
    QHBoxLayout* line = makeRow({Label::paragraph(row.label)}, 4);
    std::vector<QSpinBox*> boxes;
    for (const int side : sides) {
        boxes.push_back(makeSpinBox(row, side));
        line->addWidget(boxes.back());
    }
    setFocusProxy(boxes.front());
    const auto apply = [this, &row, boxes, linked](int changed) {
        Settings::Value value;
        for (QSpinBox* box : boxes) {
            if (linked->isChecked() && box->value() != changed) {
                const QSignalBlocker quiet(box);
                box->setValue(changed);
            }
            value.push_back(box->value());
        }
        change(row.key, value);
    };
    for (QSpinBox* box : boxes) {
        connect(box, &QSpinBox::valueChanged, this, apply);
    }
    connect(linked, &QCheckBox::toggled, this, [apply, boxes] { apply(boxes.front()->value()); });
    contents()->addLayout(line);
    contents()->addWidget(linked);
}

void SettingsForm::addRow(const Setting& row) {
    const int value = settings_.number(row.key);
    const auto apply = [this, &row](int number) { change(row.key, {number}); };
    switch (row.kind) {
    case Setting::Kind::Size:
        addSize(row);
        break;
    case Setting::Kind::Switch: {
        QCheckBox* box = named(makeCheckBox(row.label, value != 0), toQString(row.key));
        connect(box, &QCheckBox::toggled, this, apply);
        contents()->addWidget(box);
        break;
    }
    case Setting::Kind::Choice: {
        auto* selector = named(new Selector(labelsOf(row.choices), value), toQString(row.key));
        connect(selector, &Selector::chosen, this, apply);
        contents()->addLayout(makeRow({new Label(row.label), stretch, selector}));
        break;
    }
    default: {
        QSpinBox* box = makeSpinBox(row, value);
        connect(box, &QSpinBox::valueChanged, this, apply);
        contents()->addLayout(makeRow({Label::paragraph(row.label), box}));
    }
    }
}

void SettingsForm::change(std::string_view key, const Settings::Value& value) {
    settings_.set(key, value);
    showPreview();
}

void SettingsForm::showPreview() {
    error_->hide();
    alternative_->hide();
    const GameInfo& info = entry_.game.info();
    std::vector<FigureGrid::Entry> entries;
    if (entry_.preview != nullptr) {
        entries = entriesOf(entry_.preview(settings_));
    }
    const std::vector<Summary> games = store_.finished(entry_.game, {settings_.text(), false});
    if (!games.empty()) {
        std::ranges::copy(bestEntries(info, Scoreboard(info, games)), std::back_inserter(entries));
    }
    preview_->setEntries(entries);
}

void SettingsForm::explain(const Message& error) {
    error_->setMessage(error);
    error_->show();
    const auto offer =
        entry_.alternative != nullptr ? entry_.alternative(settings_, error) : std::nullopt;
    alternative_->setVisible(offer.has_value());
    if (offer) {
        alternative_->setMessage(offer->first);
        offered_ = offer->second;
    }
}

void SettingsForm::start() {
    const QString typed = seed_->text().trimmed();
    const Result<Seed> seed = typed.isEmpty() ? Seed::random() : Seed::parse(toUtf8(typed));
    const Result<> started =
        seed ? controller_.startNew(settings_, *seed) : std::unexpected(seed.error());
    if (started) {
        close();
    } else {
        explain(started.error());
    }
}

} // namespace puzzlebox::ui
