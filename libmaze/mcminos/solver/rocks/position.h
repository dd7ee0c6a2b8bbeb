#pragma once

#include "libmaze/mcminos/solver/rocks/yard.h"

namespace maze::mcminos::solver {

/// A rock and the way that it goes.
struct Push {
    Spot rock = Yard::wall;
    Direction direction = Direction::Up;
};

/// Rocks laid out in a yard, to be looked at.
class RockPosition {
public:
    /// `dead` marks the spots from which a rock can reach no goal.
    RockPosition(const Yard& yard, std::vector<std::uint8_t> dead);

    void setRocks(std::span<const Spot> rocks);
    void moveRock(Spot from, Spot to);
    bool hasRock(Spot spot) const { return spot != Yard::wall && blocked_[spot] != 0; }
    bool isFree(Spot spot) const { return blocked_[spot] == 0; }
    bool isDead(Spot spot) const { return dead_[spot] != 0; }

    struct Survey {
        /// The lowest spot that he can walk to, which stands for them all.
        Spot home = Yard::wall;
        /// Into how many parts the rocks cut the floor.
        int regions = 0;
    };
    Survey survey(Spot player);
    /// As of the last survey.
    bool canWalkTo(Spot spot) const { return regionOf_[spot] == 1; }

    /// Whether the rock can never be pushed to any use again. If so, `cluster` has it and those that hold it.
    bool isFrozen(Spot rock, std::vector<Spot>& cluster) const;

    /// If rocks fence in something `wanted`, and each can only be pushed inwards and right now, one of those
    /// pushes has to come sooner or later, and no other need be tried first. Returns the fewest such; they
    /// may be none at all, which means that it is lost. Needs a survey.
    std::optional<std::vector<Push>> pushesIntoCorral(std::span<const std::uint8_t> wanted, bool mayUseDead);

private:
    Spot fill(Spot start, std::uint16_t region);
    bool isOnFence(Spot rock) const;
    /// Marks the corral and its fence with `corral_`. False if nothing in it is wanted.
    bool markCorral(Spot start, std::span<const std::uint8_t> wanted, std::vector<Spot>& fence);
    std::optional<std::vector<Push>> pushesOfFence(std::span<const Spot> fence, bool mayUseDead) const;

    const Yard& yard_;
    std::vector<std::uint8_t> dead_;
    /// By a rock or the wall.
    std::vector<std::uint8_t> blocked_;
    /// 0 where it is blocked.
    std::vector<std::uint16_t> regionOf_;
    std::vector<Spot> open_;
    std::vector<std::uint32_t> corralOf_;
    std::uint32_t corral_ = 0;
};

} // namespace maze::mcminos::solver
