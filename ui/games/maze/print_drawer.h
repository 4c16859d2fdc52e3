#pragma once

#include "core/services/game_controller.h"
#include "core/services/job.h"
#include "ui/games/maze/batch_list.h"
#include "ui/models/services.h"
#include "ui/widgets/drawer.h"
#include "ui/widgets/progress_row.h"

namespace puzzlebox::ui::maze {

/// Makes a PDF booklet, or saves the puzzle or its solution as a picture or as JSON.
class PrintDrawer : public Drawer {
    Q_OBJECT

public:
    PrintDrawer(GameController& controller, Services& services);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// Writes a file, and says what it wrote.
    using Work = std::function<Result<Message>(Budget&)>;

    void printBooklet();
    void saveOne(bool withSolution);
    /// `kinds` are suffixes. Empty if the player changes their mind.
    QString askForPath(const QString& name, const QStringList& kinds);
    void run(Work work, bool revealsSolution);

    GameController& controller_;
    Services& services_;
    Selector* source_;
    BatchList* batches_;
    ProgressRow* progress_;
    Label* outcome_;
    Job<Result<Message>> job_;
};

} // namespace puzzlebox::ui::maze
