#pragma once

#include "ui/models/history_model.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

class QButtonGroup;

namespace puzzlebox::ui {

/// "Where the time goes": what each phase loses to extra moves and pauses, and what to do about it.
class PhasesCard : public Card {
    Q_OBJECT

public:
    explicit PhasesCard(const HistoryModel& model);

    /// `working` says that more solves are still to be split.
    void present(bool working);

signals:
    void practiceRequested(const puzzlebox::Settings& settings);
    /// The worst first.
    void worstRequested(const std::vector<std::string>& ids, const std::string& phase);

private:
    void showChosen();
    std::optional<Settings> practiceSettings() const;
    std::vector<std::string> worstSolves() const;

    const HistoryModel& model_;
    Label* headline_;
    QVBoxLayout* bars_;
    QButtonGroup* choice_;
    QWidget* legend_;
    Button* practise_;
    Button* watch_;
    /// The phase that the buttons are for, and whether the player picked it.
    std::string chosen_;
    bool picked_ = false;
};

} // namespace puzzlebox::ui
