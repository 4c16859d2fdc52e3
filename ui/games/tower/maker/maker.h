#pragma once

#include "core/services/game_controller.h"
#include "core/services/job.h"
#include "ui/board/seed_field.h"
#include "ui/games/tower/board/scene.h"
#include "ui/games/tower/maker/params_form.h"
#include "ui/models/services.h"
#include "ui/widgets/drawer.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui::tower {

/// Builds a tower from all of the generator's parameters, and exports the current one.
class MakerDrawer : public Drawer {
    Q_OBJECT

public:
    MakerDrawer(const Scene& scene, GameController& controller, Services& services,
                SharedParams params);

    // What the file dialogs lead to.
    void loadParams(const QString& path);
    void saveParams(const QString& path);
    void exportTo(const QString& folder);

signals:
    /// The parameters were replaced as a whole.
    void paramsLoaded();
    /// The number of floors or of monsters was edited.
    void sizeChanged();

private:
    void fillFileMenu(QMenu& menu);
    void replaceParams(const Params& params);
    void showNumbers();
    void build();
    void tell(const Result<Message>& outcome);

    const Scene& scene_;
    GameController& controller_;
    GameLauncher& launcher_;
    SharedParams params_;
    SeedField* seed_;
    QVBoxLayout* numbers_;
    Label* outcome_;
    ProgressRow* progress_;
    Job<Result<Record>> job_;
};

} // namespace puzzlebox::ui::tower
