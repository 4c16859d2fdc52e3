#pragma once

#include "core/library/library.h"
#include "core/play/scoreboard.h"

#include <QObject>
#include <QTimer>

namespace puzzlebox::ui {

/// Which of a game's results to look at. An empty field takes all.
struct Selection {
    std::optional<std::string> settings;
    std::optional<bool> analysed;
    std::optional<int> group;

    bool takes(const Summary& game) const {
        return (!settings || *settings == game.settings) &&
               (!analysed || *analysed == game.analysed) && (!group || *group == game.group);
    }
};

/// The library as the window uses it: it announces changes, keeps the lists in memory, and holds
/// on to a game that could not be saved until it can.
class Store : public QObject {
    Q_OBJECT

public:
    /// If the file cannot be opened, games are kept in memory and `trouble` says so.
    Store(const QString& path, Catalog catalog);
    ~Store() override;

    const QString& path() const { return path_; }
    Catalog catalog() const { return catalog_; }
    /// Why games are not being saved; empty while they are.
    const Message& trouble() const { return trouble_; }

    void save(const Session& session);
    Result<std::unique_ptr<Session>> load(const std::string& id);
    Result<> remove(const std::vector<std::string>& ids);

    bool hasPlayed(const Record& record) { return library_->hasPlayed(record).value_or(false); }

    /// Oldest first.
    const std::vector<Summary>& finished(const Game& game);
    std::vector<Summary> finished(const Game& game, const Selection& selection);
    std::vector<Summary> unfinished(const Game& game);

    Message groupName(const Game& game, int group);
    Result<> nameGroup(const Game& game, int group, const QString& name);

    /// Takes in what another connection has written, if anything.
    void refresh();

signals:
    /// A game finished, or games were deleted, imported or renamed.
    void changed();
    void removed(const std::vector<std::string>& ids);
    void troubleChanged();

private:
    void saveBacklog();
    void setTrouble(const Message& trouble);
    void report(const Message& cause);

    QString path_;
    Catalog catalog_;
    std::unique_ptr<Library> library_;
    bool inMemory_ = false;
    Message trouble_;
    std::int64_t revision_ = 0;
    std::map<std::string_view, std::vector<Summary>> finished_;
    std::map<std::string, std::unique_ptr<Session>> backlog_;
    QTimer retry_;
};

} // namespace puzzlebox::ui
