#pragma once

#include "ui/actions/key_bindings.h"
#include "ui/widgets/toast.h"

#include <QAction>
#include <QVBoxLayout>

#include <map>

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

/// One page of the window, with a QAction for each command. Those that apply everywhere have
/// shortcuts. A game's own keys arrive as key events, so that a focused control can keep them.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(const KeyBindings& keys);

    std::vector<const Command*> commands() const;
    bool can(const Command& command) const;
    void perform(const Command& command);
    /// Brings each action's state up to date. `inner` takes the commands that it can run itself.
    void refreshActions(const Page* inner = nullptr);
    /// Returns whether one of its actions took the key.
    bool takeKey(const QKeyEvent& event);
    /// A button that runs an offered action, and is enabled with it.
    Button* buttonFor(const Command& command, Button::Role role = Button::Role::Plain);
    Button* buttonFor(const Command& command, const QIcon& picture,
                      Button::Role role = Button::Role::Plain);
    /// For a page that offers Back.
    Button* backButton();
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
    void offer(CommandHandler handler);
    void withdraw(const Message& message) { toast_->withdraw(message); }

    void keyPressEvent(QKeyEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    const CommandHandler* enabledHandler(const Command& command) const;
    Button* bind(Button* button, const Command& command);

    const KeyBindings& keys_;
    QVBoxLayout* body_;
    Toast* toast_;
    std::vector<CommandHandler> handlers_;
    std::map<const Command*, QAction*> actions_;
};

} // namespace puzzlebox::ui
