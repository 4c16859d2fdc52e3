#include "core/games/minecube/odds/ways.h"

namespace puzzlebox::minecube::counting {

Ways waysAmong(int cells) {
    Ways ways(cells + 1, 1.0);
    for (int mines = 1; mines <= cells / 2; ++mines) {
        ways[mines] = ways[mines - 1] * (cells - mines + 1) / mines;
        ways[cells - mines] = ways[mines];
    }
    return ways;
}

Ways combined(const Ways& first, const Ways& second) {
    Ways both(first.size() + second.size() - 1);
    for (int i = 0; i < first.size(); ++i) {
        for (int j = 0; first[i] > 0 && j < second.size(); ++j) {
            both[i + j] += first[i] * second[j];
        }
    }
    return both;
}

Ways completionsOfPart(const Ways& ofWhole, const Ways& otherPart, int length) {
    Ways completions(length);
    for (int j = 0; j < otherPart.size(); ++j) {
        for (int i = 0; otherPart[j] > 0 && i < length; ++i) {
            completions[i] += ofWhole[i + j] * otherPart[j];
        }
    }
    return completions;
}

} // namespace puzzlebox::minecube::counting
