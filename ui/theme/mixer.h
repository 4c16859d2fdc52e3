#pragma once

#include <QByteArray>

#include <deque>
#include <span>

namespace puzzlebox::ui {

/// Sums the sounds that are playing into an endless stream of 16-bit samples, so that a new sound
/// never cuts another short with a click.
class Mixer {
public:
    /// Mono samples from −1 to 1, which begin with the next that is taken.
    void add(std::span<const float> samples);
    /// The next frames, with the same sample on every channel.
    QByteArray take(int frames, int channels);

private:
    std::deque<float> ahead_;
};

} // namespace puzzlebox::ui
