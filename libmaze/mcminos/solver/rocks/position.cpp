#include "libmaze/mcminos/solver/rocks/position.h"

namespace maze::mcminos::solver {

RockPosition::RockPosition(const Yard& yard, std::vector<std::uint8_t> dead)
    : yard_(yard), dead_(std::move(dead)), blocked_(yard.size()), regionOf_(yard.size()), open_(yard.size()),
      corralOf_(yard.size()) {}

void RockPosition::setRocks(std::span<const Spot> rocks) {
    std::ranges::fill(blocked_, 0);
    blocked_[Yard::wall] = 1;
    for (const Spot rock : rocks) {
        blocked_[rock] = 1;
    }
}

void RockPosition::moveRock(Spot from, Spot to) {
    blocked_[from] = 0;
    blocked_[to] = 1;
}

Spot RockPosition::fill(Spot start, std::uint16_t region) {
    Spot lowest = start;
    regionOf_[start] = region;
    open_[0] = start;
    for (std::size_t count = 1; count > 0;) {
        const Spot spot = open_[--count];
        lowest = std::min(lowest, spot);
        for (const Direction direction : allDirections) {
            if (const Spot next = yard_.next(spot, direction); (blocked_[next] | regionOf_[next]) == 0) {
                regionOf_[next] = region;
                open_[count++] = next;
            }
        }
    }
    return lowest;
}

RockPosition::Survey RockPosition::survey(Spot player) {
    std::ranges::fill(regionOf_, 0);
    Survey found{fill(player, 1), 1};
    for (Spot spot = 1; spot < yard_.size(); ++spot) {
        if ((blocked_[spot] | regionOf_[spot]) == 0) {
            fill(spot, static_cast<std::uint16_t>(++found.regions));
        }
    }
    return found;
}

bool RockPosition::isFrozen(Spot rock, std::vector<Spot>& cluster) const {
    constexpr std::size_t largestCluster = 8;
    const std::size_t before = cluster.size();
    if (before >= largestCluster) {
        return false;
    }
    cluster.push_back(rock);
    const auto holds = [&](Spot spot) {
        return hasRock(spot) &&
               (std::ranges::find(cluster, spot) != cluster.end() || isFrozen(spot, cluster));
    };
    const auto isStuck = [&](Direction direction) {
        const Spot one = yard_.next(rock, direction);
        const Spot other = yard_.next(rock, opposite(direction));
        return one == Yard::wall || other == Yard::wall ||
               (yard_.spareRocks() == 0 && isDead(one) && isDead(other)) || holds(one) || holds(other);
    };
    if (isStuck(Direction::Up) && isStuck(Direction::Left)) {
        return true;
    }
    cluster.resize(before);
    return false;
}

bool RockPosition::isOnFence(Spot rock) const {
    return std::ranges::any_of(allDirections,
                               [&](Direction side) { return canWalkTo(yard_.next(rock, side)); });
}

bool RockPosition::markCorral(Spot start, std::span<const std::uint8_t> wanted, std::vector<Spot>& fence) {
    bool isWanted = false;
    fence.clear();
    corralOf_[start] = ++corral_;
    open_[0] = start;
    for (std::size_t count = 1; count > 0;) {
        const Spot spot = open_[--count];
        isWanted = isWanted || wanted[spot] != 0;
        if (hasRock(spot) && isOnFence(spot)) {
            fence.push_back(spot);
            continue;
        }
        for (const Direction direction : allDirections) {
            if (const Spot next = yard_.next(spot, direction);
                next != Yard::wall && corralOf_[next] != corral_) {
                corralOf_[next] = corral_;
                open_[count++] = next;
            }
        }
    }
    return isWanted;
}

std::optional<std::vector<Push>> RockPosition::pushesOfFence(std::span<const Spot> fence,
                                                             bool mayUseDead) const {
    std::vector<Push> pushes;
    for (const Spot rock : fence) {
        for (const Direction direction : allDirections) {
            const Spot stand = yard_.next(rock, opposite(direction));
            const Spot to = yard_.next(rock, direction);
            const bool leadsIn = corralOf_[to] == corral_;
            // None of these can be the first push that opens the corral.
            if (stand == Yard::wall || to == Yard::wall || corralOf_[stand] == corral_ ||
                (isDead(to) && !mayUseDead) || (leadsIn && hasRock(to))) {
                continue;
            }
            if (!leadsIn || !canWalkTo(stand)) {
                return std::nullopt;
            }
            pushes.push_back({rock, direction});
        }
    }
    return pushes;
}

std::optional<std::vector<Push>> RockPosition::pushesIntoCorral(std::span<const std::uint8_t> wanted,
                                                                bool mayUseDead) {
    std::optional<std::vector<Push>> fewest;
    std::vector<Spot> fence;
    const std::uint32_t earlier = corral_;
    for (Spot spot = 1; spot < yard_.size(); ++spot) {
        if (regionOf_[spot] > 1 && corralOf_[spot] <= earlier && markCorral(spot, wanted, fence)) {
            auto pushes = pushesOfFence(fence, mayUseDead);
            if (pushes && (!fewest || pushes->size() < fewest->size())) {
                fewest = std::move(pushes);
            }
        }
    }
    return fewest;
}

} // namespace maze::mcminos::solver
