#pragma once

#include "ui/games/sliding/appearance.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/drawer.h"

class QButtonGroup;

namespace puzzlebox::ui::sliding {

/// Edits the tiles' appearance, with the board itself as the preview.
class AppearanceDrawer : public Drawer {
    Q_OBJECT

public:
    explicit AppearanceDrawer(Preferences& preferences);

signals:
    void previewed(const puzzlebox::ui::sliding::Appearance& appearance);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addColours();
    /// `colour` is one of the draft's, which may be left out.
    void offerColour(QMenu& menu, const Phrase& without, std::optional<QColor>& colour,
                     const QColor& initial);
    void addSlider(const Phrase& label, int Appearance::* value, int low, int high);
    void addSlot(int slot);
    void pickColour(const QColor& initial, const std::function<void(const QColor&)>& use);
    void preview(const Appearance& appearance);

    Preferences& preferences_;
    Appearance draft_;
    QButtonGroup* layers_;
};

} // namespace puzzlebox::ui::sliding
