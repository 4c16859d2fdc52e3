#include "ui/library/banners.h"

#include "ui/actions/commands.h"
#include "ui/library/restore_dialog.h"
#include "ui/theme/icons.h"
#include "ui/widgets/speech.h"

#include <QApplication>

namespace puzzlebox::ui {
namespace {

QWidget* makeStrip(const QString& name, QWidget* picture, Label* text,
                   std::initializer_list<QWidget*> buttons) {
    QHBoxLayout* row = makeRow({picture, text});
    row->setStretch(1, 1);
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    row->setContentsMargins(gap::large, gap::small, gap::large, gap::small);
    auto* strip = named(new QFrame, name);
    strip->setLayout(row);
    strip->hide();
    return strip;
}

void alertTo(Label* label, const Message& message) {
    label->setMessage(message);
    speak(label, message);
}

} // namespace

Banners::Banners(GameStore& store)
    : store_(store),
      remark_(named(Label::paragraph(), "remark")),
      undo_(named(new Button(command::undo.label, Button::Role::Link), "undoDeletion")) {
    setLayout(makeColumn({makeTroubleStrip(), makeRecoveryStrip(), makeRemarkStrip()}, 0));
    // Queued, so that the dialog comes up over the window.
    connect(&store, &GameStore::damageFound, this, &Banners::offerRecovery, Qt::QueuedConnection);
    if (store.backups().awaitsRecovery()) {
        QMetaObject::invokeMethod(this, &Banners::offerRecovery, Qt::QueuedConnection);
    }
}

QWidget* Banners::makeTroubleStrip() {
    Label* text = named(Label::paragraph(), "saveError");
    QWidget* strip = makeStrip("banner", makeIconView("warning", Tone::Bad, 20), text, {});
    strip->setParent(this);
    const auto follow = [this, strip, text] {
        strip->setVisible(!store_.saveError().isEmpty());
        if (!store_.saveError().isEmpty()) {
            alertTo(text, store_.saveError());
        }
    };
    connect(&store_, &GameStore::saveStateChanged, this, follow);
    follow();
    return strip;
}

QWidget* Banners::makeRecoveryStrip() {
    auto* recover =
        named(new Button(PHRASE("backups", "Recover…"), Button::Role::Primary), "recover");
    auto* decline = named(new Button(PHRASE("backups", "Start afresh")), "decline");
    QWidget* strip = makeStrip(
        "recovery", makeIconView("warning", Tone::Bad, 20),
        Label::paragraph(PHRASE(
            "backups", "Your library was damaged or lost. Your earlier games can be recovered.")),
        {decline, recover});
    strip->setParent(this);
    connect(recover, &Button::clicked, this, &Banners::offerRecovery);
    connect(decline, &Button::clicked, &store_, &GameStore::endRecovery);
    const auto follow = [this, strip] { strip->setVisible(store_.backups().awaitsRecovery()); };
    connect(&store_, &GameStore::saveStateChanged, this, follow);
    follow();
    return strip;
}

QWidget* Banners::makeRemarkStrip() {
    auto* dismiss = named(
        new Button(icon("close", Tone::Muted), PHRASE("controls", "Close"), Button::Role::Quiet),
        "dismiss");
    remarkStrip_ =
        makeStrip("notice", makeIconView("info", Tone::Accent, 20), remark_, {undo_, dismiss});
    connect(dismiss, &Button::clicked, remarkStrip_, &QWidget::hide);
    connect(undo_, &Button::clicked, &store_, &GameStore::undoDeletion);
    connect(&store_, &GameStore::deletionUndone, this, &Banners::withdrawUndo);
    connect(&store_, &GameStore::remarked, this,
            [this](const Message& remark) { showRemark(remark, false); });
    connect(&store_, &GameStore::removed, this, [this](const std::vector<std::string>& ids) {
        showRemark({COUNTED_PHRASE("backups", "%n game(s) deleted."), ids.size()}, true);
    });
    return remarkStrip_;
}

void Banners::showRemark(const Message& remark, bool undoable) {
    undo_->setVisible(undoable);
    remarkStrip_->show();
    alertTo(remark_, remark);
}

void Banners::withdrawUndo() {
    if (offersUndo()) {
        remarkStrip_->hide();
    }
}

void Banners::offerRecovery() {
    // Over another dialog, the strip has to do.
    if (QApplication::activeModalWidget() == nullptr) {
        (new RecoveryDialog(store_, this))->open();
    }
}

} // namespace puzzlebox::ui
