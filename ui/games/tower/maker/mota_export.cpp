#include "ui/games/tower/maker/mota_export.h"

#include "core/games/tower/mota/export.h"
#include "ui/widgets/dialogs.h"

namespace puzzlebox::ui::tower {

Result<Message> exportToMota(QWidget* parent, const Tower& tower, const QString& folder) {
    TRY_LET(project, motaProject(tower));
    const QStringList inTheWay = filesInTheWay(project, folder);
    if (!inTheWay.isEmpty() &&
        !confirm(parent, {PHRASE("tower", "Replace these files? %1"), inTheWay.join(", ")},
                 PHRASE("tower", "Replace"))) {
        return failure(PHRASE("tower", "Nothing was written."));
    }
    TRY(writeProject(project, folder));
    return PHRASE(
        "tower",
        "Exported. Copy the folder's contents over mota-js 2.10.3; route.h5route replays the par route.");
}

} // namespace puzzlebox::ui::tower
