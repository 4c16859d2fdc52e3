#include "core/games/minecube/teacher/ideas.h"

#include "core/games/minecube/logic/deducer.h"

namespace puzzlebox::minecube {

Idea ideaBehind(const Sight& sight, Cell safe) {
    Deducer singles(sight.knowledge(Sight::Flags::Ignored));
    singles.applySingles();
    if (singles.cells()[safe] == Known::Safe) {
        return Idea::OneNumber;
    }
    const auto isProvenBy = [&](Deducer::Pairs kind) {
        Deducer deducer = singles;
        while (deducer.applyPairs(kind)) {
            deducer.applySingles();
        }
        return deducer.cells()[safe] == Known::Safe;
    };
    if (isProvenBy(Deducer::Pairs::Nested)) {
        return Idea::Nested;
    }
    return isProvenBy(Deducer::Pairs::All) ? Idea::Overlap : Idea::Total;
}

} // namespace puzzlebox::minecube
