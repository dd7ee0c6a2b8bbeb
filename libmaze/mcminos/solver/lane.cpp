#include "libmaze/mcminos/solver/lane.h"

namespace maze::mcminos::solver {

RaceResult race(const Lanes& lanes, const RaceRules& rules) {
    std::vector<Racer*> racers;
    std::ranges::transform(lanes, std::back_inserter(racers), [](const auto& lane) { return lane.get(); });
    if (const Racer* const winner = runRace(racers, rules)) {
        return {static_cast<const Lane*>(winner)->best, std::nullopt};
    }
    RaceResult result;
    for (const auto& lane : lanes) {
        lane->conclude();
        if (lane->best.isBetterThan(result.best)) {
            result.best = lane->best;
        }
        result.spoiler = result.spoiler ? result.spoiler : lane->spoiler;
    }
    return result;
}

} // namespace maze::mcminos::solver
