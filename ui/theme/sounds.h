#pragma once

#include "core/services/preferences.h"

#include <QBuffer>

#include <memory>

class QAudioSink;

namespace puzzlebox::ui {

enum class Sound { Step, Slide, Mark, Refused, Explosion, Win, Best, Loss, LastExplosion };

/// Mono samples from −1 to 1.
std::vector<float> synthesise(Sound sound, int sampleRate);

/// Plays one sound at a time, if sound is on and there is a device. The audio system is not
/// touched before the first.
class Sounds : public QObject {
    Q_OBJECT

public:
    explicit Sounds(const Preferences& preferences);
    ~Sounds() override;

    /// Returns at once; the sound starts after the move has been painted.
    void play(Sound sound);

signals:
    void played(puzzlebox::ui::Sound sound);

private:
    void output(Sound sound);

    const Preferences& preferences_;
    std::optional<Sound> pending_;
    QBuffer samples_;
    std::unique_ptr<QAudioSink> sink_;
};

} // namespace puzzlebox::ui
