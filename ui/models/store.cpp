#include "ui/models/store.h"

#include <algorithm>
#include <set>

namespace puzzlebox::ui {

Store::Store(const QString& path, Catalog catalog) : path_(path), catalog_(catalog) {
    auto opened = Library::open(path, catalog);
    if (!opened) {
        report(opened.error());
        inMemory_ = true;
        opened = Library::open(":memory:", catalog);
    }
    library_ = std::move(opened.value());
    revision_ = library_->revision().value_or(0);
    retry_.setInterval(2000);
    connect(&retry_, &QTimer::timeout, this, &Store::saveBacklog);
}

Store::~Store() {
    blockSignals(true);
    saveBacklog();
}

void Store::setTrouble(const Message& trouble) {
    if (!inMemory_ && std::exchange(trouble_, trouble) != trouble) {
        emit troubleChanged();
    }
}

void Store::report(const Message& cause) {
    setTrouble({PHRASE("store", "Games are not being saved. %1"), cause});
}

void Store::save(const Session& session) {
    // Behind a backlog, the timer tries; a move never waits twice for a library that is stuck.
    const Result<> saved = backlog_.empty() ? library_->save(session) : Result<>();
    if (!saved || !backlog_.empty()) {
        backlog_[session.record().id] = session.clone();
    }
    if (!saved) {
        report(saved.error());
        retry_.start();
    }
    if (session.record().finished) {
        if (const auto listed = finished_.find(session.info().id); listed != finished_.end()) {
            listed->second.push_back(session.summary());
        }
        emit changed();
    }
}

void Store::saveBacklog() {
    while (!backlog_.empty()) {
        if (const Result<> saved = library_->save(*backlog_.begin()->second); !saved) {
            report(saved.error());
            return;
        }
        backlog_.erase(backlog_.begin());
    }
    retry_.stop();
    setTrouble({});
    finished_.clear();
    emit changed();
}

Result<std::unique_ptr<Session>> Store::load(const std::string& id) {
    const auto waiting = backlog_.find(id);
    return waiting != backlog_.end() ? waiting->second->clone() : library_->load(id);
}

Result<> Store::remove(const std::vector<std::string>& ids) {
    TRY(library_->remove(ids));
    const std::set<std::string_view> gone(ids.begin(), ids.end());
    std::erase_if(backlog_, [&](const auto& entry) { return gone.contains(entry.first); });
    for (auto& [game, summaries] : finished_) {
        std::erase_if(summaries, [&](const Summary& each) { return gone.contains(each.id); });
    }
    emit removed(ids);
    emit changed();
    return {};
}

const std::vector<Summary>& Store::finished(const Game& game) {
    const auto [entry, isNew] = finished_.try_emplace(game.info().id);
    if (isNew) {
        if (auto read = library_->finished(game)) {
            entry->second = std::move(*read);
        } else {
            setTrouble(read.error());
        }
    }
    return entry->second;
}

std::vector<Summary> Store::finished(const Game& game, const Selection& selection) {
    std::vector<Summary> taken;
    std::ranges::copy_if(finished(game), std::back_inserter(taken),
                         [&](const Summary& each) { return selection.takes(each); });
    return taken;
}

std::vector<Summary> Store::unfinished(const Game& game) {
    auto read = library_->unfinished(game);
    if (!read) {
        setTrouble(read.error());
        return {};
    }
    return std::move(*read);
}

Message Store::groupName(const Game& game, int group) {
    const auto names = library_->groupNames(game);
    if (names && names->contains(group)) {
        return Message(names->at(group));
    }
    return {PHRASE("store", "Group %1"), group};
}

Result<> Store::nameGroup(const Game& game, int group, const QString& name) {
    TRY(library_->nameGroup(game, group, toUtf8(name.simplified())));
    emit changed();
    return {};
}

void Store::refresh() {
    const std::int64_t now = library_->revision().value_or(revision_);
    if (std::exchange(revision_, now) != now) {
        finished_.clear();
        emit changed();
    }
}

} // namespace puzzlebox::ui
