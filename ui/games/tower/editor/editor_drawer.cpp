#include "ui/games/tower/editor/editor_drawer.h"

#include "core/games/tower/game.h"
#include "core/games/tower/rules/rules.h"
#include "ui/games/tower/editor/property_form.h"
#include "ui/games/tower/editor/tile_palette.h"
#include "ui/games/tower/entry.h"
#include "ui/games/tower/maker/mota_export.h"
#include "ui/sharing/share_dialog.h"
#include "ui/theme/watch.h"
#include "ui/widgets/dialogs.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QLineEdit>

namespace puzzlebox::ui::tower {

EditorDrawer::EditorDrawer(SharedEditor model, Services& services)
    : Drawer(PHRASE("tower", "Tile editor")),
      model_(std::move(model)),
      services_(services),
      verdict_(named(Label::paragraph({}, Label::Role::Strong), "towerVerdict")),
      uses_(new QWidget) {
    auto* title = named(new QLineEdit(toQString(model_->draft().title())), "towerTitle");
    title->setMaxLength(TowerDraft::longestTitle);
    withLanguage(title, [title] {
        title->setPlaceholderText(tr("The tower's title"));
        title->setAccessibleName(title->placeholderText());
    });
    contents()->setSpacing(gap::small);
    for (QWidget* part : std::initializer_list<QWidget*>{title, new TilePalette(model_),
                                                         new PropertyForm(model_)}) {
        contents()->addWidget(part);
    }

    auto* play = named(new Button(PHRASE("history", "Play"), Button::Role::Primary), "playTower");
    auto* share = named(new Button(PHRASE("share", "Share")), "shareTower");
    auto* write = named(new Button(PHRASE("history", "Export")), "exportTower");
    uses_->setLayout(makeRow({play, share, write}));
    verdict_->setMinimumHeight(44);
    body()->setSpacing(gap::small);
    body()->addWidget(verdict_);
    body()->addWidget(uses_);
    setFocusProxy(title);

    connect(title, &QLineEdit::textEdited, model_.get(), &EditorModel::setTitle);
    connect(model_.get(), &EditorModel::verdictChanged, this, &EditorDrawer::showVerdict);
    connect(model_.get(), &EditorModel::refused, this,
            [this](const Message& cause) { tell(std::unexpected(cause)); });
    connect(play, &Button::clicked, this, [this] {
        if (close()) {
            services_.launcher.start(record());
        }
    });
    connect(share, &Button::clicked, this, [this] {
        auto* dialog = new ShareDialog(entry(), *game().load(record()).value(), this);
        connect(dialog, &ShareDialog::shared, this,
                [this](const Message& remark) { tell(remark); });
        dialog->open();
    });
    connect(write, &Button::clicked, this, [this] {
        if (const QString folder =
                QFileDialog::getExistingDirectory(this, tr("Export this tower to mota-js…"));
            !folder.isEmpty()) {
            exportTo(folder);
        }
    });
    showVerdict();
}

Record EditorDrawer::record() const {
    return game().adopt({.object = MagicTower::toJson(model_->verdict().value()->tower)}).value();
}

void EditorDrawer::exportTo(const QString& folder) {
    const Record exported = record();
    const Result<Message> outcome = exportToMota(this, model_->verdict().value()->tower, folder);
    if (outcome) {
        // The files hold a winning route, and this may be the tower in play.
        services_.fairPlay.reveal(*game().load(exported).value());
    }
    tell(outcome);
}

void EditorDrawer::tell(const Result<Message>& outcome) {
    verdict_->setMessage(outcome ? *outcome : outcome.error());
    verdict_->setTone(outcome ? Tone::Good : Tone::Bad);
}

void EditorDrawer::showVerdict() {
    const std::optional<Result<CheckedTower>>& checked = model_->verdict();
    uses_->setEnabled(checked && *checked);
    if (!checked) {
        verdict_->setMessage(PHRASE("tower", "Looking for a win…"));
        verdict_->setTone(Tone::Muted);
    } else if (*checked) {
        tell(Message(PHRASE("tower", "It can be won, with %1 HP left or more."), (*checked)->hp));
    } else {
        tell(std::unexpected(checked->error()));
    }
}

bool EditorDrawer::event(QEvent* event) {
    return model_->takeHistoryKey(*event) || Drawer::event(event);
}

void EditorDrawer::closeEvent(QCloseEvent* event) {
    const Result<> saved = model_->save();
    if (!saved &&
        !confirm(this, {PHRASE("tower", "Your last changes could not be saved. %1"), saved.error()},
                 PHRASE("controls", "Discard"))) {
        event->ignore();
        return;
    }
    Drawer::closeEvent(event);
}

} // namespace puzzlebox::ui::tower
