#include "ui/play/settings_form.h"

#include "ui/results/figures.h"
#include "ui/theme/watch.h"
#include "ui/widgets/figure_grid.h"

#include <QPointer>
#include <QSpinBox>

#include <algorithm>

namespace puzzlebox::ui {
namespace {

QSpinBox* spinBoxFor(const Setting& row, Phrase label, int low, int value) {
    return named(makeSpinBox(label, low, row.high, value, row.kind == Setting::Kind::Size ? 52 : 76,
                             row.kind == Setting::Kind::Percent ? "%" : ""),
                 toQString(row.key));
}

} // namespace

SettingsForm::SettingsForm(const GameUi& entry, Services& services, Settings settings)
    : Drawer(PHRASE("form", "Custom puzzle")),
      entry_(entry),
      services_(services),
      settings_(std::move(settings)),
      seed_(named(new SeedField(services), "seed")),
      preview_(new FigureGrid(3, Label::Role::Strong)),
      error_(named(Label::paragraph(), "error")),
      alternative_(named(new Button({}), "alternative")) {
    for (const Setting& row : settings_.table().rows) {
        if (!row.hiddenAtDefault) {
            addRow(row);
        } else {
            settings_.set(row.key, Settings(settings_.table()).value(row.key));
        }
    }
    contents()->addLayout(makeRow({new Label(SeedField::label), seed_}, gap::medium));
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
    Settings::Value sides = settings_.value(row.key);
    sides.resize(row.fixedCount() + row.extraSides.size(), 1);
    QCheckBox* linked = makeCheckBox(PHRASE("form", "Keep the sides equal"), false);
    QHBoxLayout* line = makeRow({Label::paragraph(row.label)}, 4);
    std::vector<QSpinBox*> boxes;
    contents()->addLayout(line);
    contents()->addWidget(linked);
    for (const int side : std::span(sides).first(row.fixedCount())) {
        boxes.push_back(spinBoxFor(row, row.label, row.low, side));
        line->addWidget(boxes.back());
    }
    for (const Phrase& label : row.extraSides) {
        boxes.push_back(spinBoxFor(row, label, 1, sides[boxes.size()]));
        contents()->addLayout(makeRow({Label::paragraph(label), boxes.back()}));
    }
    setFocusProxy(boxes.front());
    const auto apply = [this, &row, boxes, linked](std::size_t changed) {
        const bool equal = linked->isChecked() && changed < row.fixedCount();
        Settings::Value value;
        for (QSpinBox* box : boxes) {
            if (equal && value.size() < row.fixedCount() && box != boxes[changed]) {
                const QSignalBlocker quiet(box);
                box->setValue(boxes[changed]->value());
            }
            value.push_back(box->value());
        }
        change(row.key, value);
    };
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        connect(boxes[index], &QSpinBox::valueChanged, this, [apply, index] { apply(index); });
    }
    connect(linked, &QCheckBox::toggled, this, [apply] { apply(0); });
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
        connect(selector, &Selector::activated, this, apply);
        contents()->addLayout(makeRow({new Label(row.label), stretch, selector}));
        break;
    }
    default: {
        QSpinBox* box = spinBoxFor(row, row.label, row.low, value);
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
    if (const Scoreboard& scores = services_.store.scores(entry_.game, {settings_.text(), false});
        scores.size() > 0) {
        std::ranges::copy(bestEntries(info, scores), std::back_inserter(entries));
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
    const Result<Seed> seed = seed_->seed();
    if (!seed) {
        explain(seed.error());
        return;
    }
    services_.launcher.startNew(entry_.game, settings_, *seed,
                                [form = QPointer(this)](const Result<>& started) {
                                    if (form && started) {
                                        form->close();
                                    } else if (form) {
                                        form->explain(started.error());
                                    }
                                });
}

} // namespace puzzlebox::ui
