#include "libmaze/challenge/play/situations.h"

#include <set>

namespace maze::challenge {
namespace {

std::vector<bool> winnableAmong(std::span<const Situation> situations) {
    std::vector<bool> canWin(situations.size());
    std::vector<std::size_t> pending;
    for (std::size_t index = 0; index < situations.size(); ++index) {
        if (situations[index].isWon) {
            pending.push_back(index);
        }
    }
    while (!pending.empty()) {
        const std::size_t index = pending.back();
        pending.pop_back();
        if (!canWin[index]) {
            canWin[index] = true;
            pending.insert(pending.end(), situations[index].sources.begin(), situations[index].sources.end());
        }
    }
    return canWin;
}

Traps trapsAmong(std::span<const Situation> situations) {
    const std::vector<bool> canWin = winnableAmong(situations);
    std::set<Traps::key_type> stranding;
    std::set<Traps::key_type> harmless;
    for (std::size_t index = 0; index < situations.size(); ++index) {
        for (const std::size_t source : situations[index].sources) {
            if (canWin[source]) {
                (canWin[index] ? harmless : stranding)
                    .insert({situations[source].room, situations[index].room});
            }
        }
    }
    Traps traps;
    for (const auto& step : stranding) {
        traps[step] = harmless.contains(step);
    }
    return traps;
}

} // namespace

Finding findingOf(std::span<const Situation> situations, std::size_t rooms, bool isComplete) {
    Finding finding;
    std::size_t last = situations.size() - 1;
    if (const auto won = std::ranges::find_if(situations, &Situation::isWon); won != situations.end()) {
        finding.exit = won->room;
        last = static_cast<std::size_t>(won - situations.begin());
    }
    for (; last != 0; last = situations[last].parent) {
        finding.moves.push_back(situations[last].move);
    }
    std::ranges::reverse(finding.moves);
    finding.isComplete = isComplete;
    if (isComplete) {
        finding.traps = trapsAmong(situations);
        finding.reached.resize(rooms);
        for (const Situation& situation : situations) {
            finding.reached[situation.room] = true;
        }
    }
    return finding;
}

bool SearchLimits::mustStop() const {
    return options.stop.stop_requested() || std::chrono::steady_clock::now() - start > options.time;
}

bool SearchLimits::allow(std::size_t situationsTried, std::size_t bytesHeld) const {
    constexpr std::size_t mostBytes = std::size_t{350} << 20U;
    if (situationsTried > mostSituations || bytesHeld > mostBytes || mustStop()) {
        return false;
    }
    if (situationsTried % 5000 == 0 && options.progress) {
        options.progress(Text::tr("Situations tried: %1").arg(situationsTried));
    }
    return true;
}

} // namespace maze::challenge
