#pragma once

#include "ui/games/tower/params_form.h"
#include "ui/games/tower/scene.h"
#include "ui/kit/job.h"
#include "ui/kit/progress_row.h"
#include "ui/models/game_controller.h"
#include "ui/play/drawer.h"

class QButtonGroup;
class QLineEdit;

namespace puzzlebox::ui::tower {

/// Takes the board's place while a tower is being made: previews of the current tower, and the
/// lists among the parameters.
class Workbench : public Card {
    Q_OBJECT

public:
    Workbench(const Scene& scene, SharedParams params);

    /// Makes the chosen tab anew.
    void refresh();

private:
    const Scene& scene_;
    SharedParams params_;
    QButtonGroup* tabs_;
    QVBoxLayout* page_;
};

/// Builds a tower from all of the generator's parameters, and exports the current one.
class MakerDrawer : public Drawer {
    Q_OBJECT

public:
    MakerDrawer(const Scene& scene, GameController& controller, SharedParams params);

    // What the file dialogs lead to.
    void loadParams(const QString& path);
    void saveParams(const QString& path);
    void exportTo(const QString& folder);

signals:
    /// The parameters were replaced as a whole.
    void paramsLoaded();

private:
    void fillFileMenu(QMenu& menu);
    void showNumbers();
    void build();
    void tell(const Result<Message>& outcome);

    const Scene& scene_;
    GameController& controller_;
    SharedParams params_;
    QLineEdit* seed_;
    QVBoxLayout* numbers_;
    Label* outcome_;
    ProgressRow* progress_;
    Job<Result<Record>> job_;
};

} // namespace puzzlebox::ui::tower
