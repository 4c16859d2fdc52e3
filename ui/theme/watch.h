#pragma once

#include <functional>

class QWidget;

namespace puzzlebox::ui {

/// Calls `update` now, and after each change of language while `owner` lives.
void withLanguage(QWidget* owner, const std::function<void()>& update);
/// Calls `update` now, and after each change of theme while `owner` lives.
void withTheme(QWidget* owner, const std::function<void()>& update);

} // namespace puzzlebox::ui
