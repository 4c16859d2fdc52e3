#include "core/library/data_folder.h"

#include <QDir>
#include <QStandardPaths>

namespace puzzlebox {

DataFolder::DataFolder(const QString& chosen) {
    if (chosen.isEmpty()) {
        // The generic locations, so that the window and the command line share one folder.
        path_ =
            QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Puzzlebox";
        cache_ =
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/Puzzlebox";
    } else {
        path_ = QDir::cleanPath(QDir(chosen).absolutePath());
        cache_ = path_ + "/cache";
    }
}

} // namespace puzzlebox
