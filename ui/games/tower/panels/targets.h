#pragma once

#include "core/games/tower/search/best_route.h"
#include "ui/games/tower/board/scene.h"
#include "ui/models/services.h"

namespace puzzlebox::ui::tower {

/// What a game of a tower is measured against. The search runs while the player starts.
class Targets : public QObject {
    Q_OBJECT

public:
    Targets(const Scene& scene, Services& services, QObject* parent);

    /// Empty until the search has ended. A win that beats it raises it.
    const std::optional<BestRoute>& bestKnown() const { return best_; }
    /// Over the player's games of this tower.
    std::optional<double> ownBest() const { return ownBest_; }

    bool beatsOwnBest() const { return beatsOwnBest_; }

    /// A review or a hint may have raised the best known meanwhile.
    void refresh() {
        if (best_) {
            search();
        }
    }

signals:
    void changed();

private:
    void search();

    const Scene& scene_;
    Services& services_;
    std::optional<BestRoute> best_;
    std::optional<double> ownBest_;
    bool beatsOwnBest_ = false;
    Job<Result<BestRoute>> job_;
};

/// The best known, what gold takes, and the player's own best.
QWidget* makeTargetsCard(const Targets& targets);
/// After a win: its medal.
QWidget* makeMedalLine(const Scene& scene, const Targets& targets);

} // namespace puzzlebox::ui::tower
