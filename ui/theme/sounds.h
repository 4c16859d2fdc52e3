#pragma once

#include "core/services/preferences.h"

#include <QThread>

#include <memory>

namespace puzzlebox::ui {

enum class Sound { Step, Slide, Mark, Refused, Explosion, Win, Best, Loss, LastExplosion };

/// Mono samples from −1 to 1.
std::vector<float> synthesise(Sound sound, int sampleRate);

class Speaker;

/// Plays sounds, if sound is on and there is a device. The audio system is not touched before the
/// first, and never on the window's thread.
class Sounds : public QObject {
    Q_OBJECT

public:
    explicit Sounds(const Preferences& preferences);
    ~Sounds() override;

    /// Returns at once. Of the sounds that one move sets off, the last is played.
    void play(Sound sound);

signals:
    void played(puzzlebox::ui::Sound sound);

private:
    void output(Sound sound);

    const Preferences& preferences_;
    std::optional<Sound> pending_;
    QThread thread_;
    /// It lives and ends in the thread.
    Speaker* speaker_ = nullptr;
};

} // namespace puzzlebox::ui
