#pragma once

#include "ui/actions/key_bindings.h"
#include "ui/widgets/toast.h"

#include <QVBoxLayout>

namespace puzzlebox::ui {

/// What a command does on one page.
struct CommandHandler {
    const Command* command = nullptr;
    std::function<void()> run;
    /// Always, if empty.
    std::function<bool()> enabled;

    /// Whether a key that is held down runs it again.
    bool repeats = true;

    bool isEnabled() const { return !enabled || enabled(); }
};

inline CommandHandler once(CommandHandler action) {
    action.repeats = false;
    return action;
}

/// One page of the window. Keys that its widgets leave unused run its actions.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const KeyBindings& keys);

    const std::vector<CommandHandler>& pageActions() const { return actions_; }
    bool can(const Command& command) const;
    void perform(const Command& command);
    /// Returns whether one of its actions took the key.
    bool takeKey(const QKeyEvent& event);
    /// A button that runs an offered action, and is enabled with it.
    Button* buttonFor(const Command& command, Button::Role role = Button::Role::Plain);
    void addItemFor(QMenu& menu, const Command& command);
    void announce(const Message& message);
    void dismissRemark() { toast_->hide(); }

    /// Lets the page ask about unsaved changes.
    virtual bool mayLeave() { return true; }

signals:
    /// Some actions may have become enabled or disabled.
    void actionsChanged();
    void announced(const puzzlebox::Message& message);

protected:
    QVBoxLayout* body() const { return body_; }
    void offer(CommandHandler action) { actions_.push_back(std::move(action)); }
    void withdraw(const Message& message) { toast_->withdraw(message); }

    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    const CommandHandler* enabledAction(const Command& command) const;

    const KeyBindings& keys_;
    QVBoxLayout* body_;
    Toast* toast_;
    std::vector<CommandHandler> actions_;
};

} // namespace puzzlebox::ui
