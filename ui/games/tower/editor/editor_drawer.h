#pragma once

#include "ui/games/tower/editor/editor_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawer.h"

namespace puzzlebox::ui::tower {

/// Beside the editor: the tower's title, its tools, whether it can be won, and what to do with it.
class EditorDrawer : public Drawer {
    Q_OBJECT

public:
    EditorDrawer(SharedEditor model, Services& services);

    /// What the folder dialog leads to.
    void exportTo(const QString& folder);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showVerdict();
    void tell(const Result<Message>& outcome);
    /// Only while the verdict is a win.
    Record record() const;

    SharedEditor model_;
    Services& services_;
    Label* verdict_;
    QWidget* uses_;
};

} // namespace puzzlebox::ui::tower
