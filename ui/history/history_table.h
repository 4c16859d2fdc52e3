#pragma once

#include "ui/models/history_model.h"

#include <QTableView>

namespace puzzlebox::ui {

class HistoryTable : public QTableView {
    Q_OBJECT

public:
    explicit HistoryTable(HistoryModel& model);

    /// Drops the columns that a game's details repeat, to make room for those.
    void setNarrow(bool narrow);

signals:
    void detailsRequested(int row);
    /// `kind` is an index into `averageSizes`.
    void averageRequested(int row, std::size_t kind);
    void replayRequested(int row);
    void deletionRequested(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    HistoryModel& games_;
    bool narrow_ = false;
};

} // namespace puzzlebox::ui
