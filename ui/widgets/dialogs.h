#pragma once

#include "core/base/message.h"

#include <QString>

#include <optional>
#include <vector>

class QWidget;

namespace puzzlebox::ui {

/// Asks before something is destroyed. Cancel is the default.
bool confirm(QWidget* parent, const Message& question, const Message& action);
/// Returns the index of the answer, or nothing if the player cancels.
std::optional<int> askWhich(QWidget* parent, const Message& question,
                            const std::vector<Message>& answers);
void showError(QWidget* parent, const Message& error);

struct FileKind {
    QString label;
    QString suffix;
};

struct SaveChoice {
    QString path;
    std::size_t kind = 0;
};

/// Empty if the player cancels. A name without a suffix gets that of the chosen kind.
std::optional<SaveChoice> askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                                         const std::vector<FileKind>& kinds,
                                         const QString& folder = {});

} // namespace puzzlebox::ui
