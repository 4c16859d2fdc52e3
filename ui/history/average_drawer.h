#pragma once

#include "ui/models/history_model.h"
#include "ui/widgets/drawer.h"

namespace puzzlebox::ui {

/// The games of one average, with those that it drops in brackets.
class AverageDrawer : public Drawer {
    Q_OBJECT

public:
    /// `kind` is an index into `averageSizes`.
    AverageDrawer(const HistoryModel& model, int lastGame, std::size_t kind);

signals:
    void replayRequested(const std::string& id);
};

} // namespace puzzlebox::ui
