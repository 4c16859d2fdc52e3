#include "ui/theme/mixer.h"

#include <algorithm>
#include <cmath>

namespace puzzlebox::ui {

void Mixer::add(std::span<const float> samples) {
    ahead_.resize(std::max(ahead_.size(), samples.size()));
    std::transform(samples.begin(), samples.end(), ahead_.begin(), ahead_.begin(), std::plus());
}

QByteArray Mixer::take(int frames, int channels) {
    QByteArray bytes;
    for (int frame = 0; frame < frames; ++frame) {
        float sample = 0;
        if (!ahead_.empty()) {
            sample = ahead_.front();
            ahead_.pop_front();
        }
        // A smooth limit, since clipping crackles.
        const auto level = static_cast<qint16>(std::tanh(sample) * 32767);
        for (int channel = 0; channel < channels; ++channel) {
            bytes.append(reinterpret_cast<const char*>(&level), sizeof level);
        }
    }
    return bytes;
}

} // namespace puzzlebox::ui
