#include "core/coaching/phase_costs.h"

#include <map>

namespace puzzlebox {

PhaseCost costOf(const Digest::Phase& phase) {
    const auto moving = static_cast<double>(phase.time - phase.pause);
    const double needed = phase.moves > 0 ? moving * phase.shortest / phase.moves : moving;
    return {phase.key, needed, moving - needed, static_cast<double>(phase.pause)};
}

const Split& costliestOf(std::span<const Split> splits) {
    return *std::ranges::max_element(splits, {}, [](const Split& split) {
        return costOf({split.key, split.time, split.pause, split.moves,
                       split.shortest.value_or(split.moves)})
            .lost();
    });
}

std::vector<PhaseCost> meanCosts(std::span<const Digest* const> solves) {
    std::map<std::string, std::vector<const Digest*>> methods;
    for (const Digest* solve : solves) {
        std::string keys;
        for (const Digest::Phase& phase : solve->phases) {
            keys += phase.key + ' ';
        }
        if (!keys.empty()) {
            methods[keys].push_back(solve);
        }
    }
    if (methods.empty()) {
        return {};
    }
    const std::vector<const Digest*>& usual =
        std::ranges::max_element(methods, {}, [](const auto& method) {
            return method.second.size();
        })->second;
    const auto count = static_cast<double>(usual.size());
    std::vector<PhaseCost> means(usual.front()->phases.size());
    for (const Digest* solve : usual) {
        for (std::size_t index = 0; index < means.size(); ++index) {
            const PhaseCost cost = costOf(solve->phases[index]);
            PhaseCost& mean = means[index];
            mean = {cost.key, mean.needed + cost.needed / count, mean.extra + cost.extra / count,
                    mean.pauses + cost.pauses / count};
        }
    }
    return means;
}

const Digest::Phase* phaseOf(const Digest* solve, std::string_view key) {
    if (solve == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(solve->phases, key, &Digest::Phase::key);
    return found == solve->phases.end() ? nullptr : &*found;
}

} // namespace puzzlebox
