#pragma once

#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {

/// What an enemy can notice and decide. The behaviours are written in its words. Whatever returns a bool says
/// whether he has found that to do.
class Brain {
public:
    /// Takes away his order, so that he decides afresh.
    Brain(State& run, Grunt& grunt) : state(run), me(grunt), previous(std::exchange(grunt.order, {})) {}

    State& state;
    Grunt& me;
    const Order previous;

    /// The nearest visible grunt of another team, of those that `matters` picks, if he is within his senses.
    Grunt* sense(const std::function<bool(const Grunt&)>& matters = {}) const;
    /// Whether he is under way already, or has been idle for long enough to set out.
    bool isReadyToSetOut() const;

    bool attack(const Grunt* foe);
    /// The same, but he breaks a way through rocks and bricks if there is no other.
    bool attackThroughRocks(const Grunt* foe);
    /// The same, but only from a tile that is near enough to his post.
    bool attackNearPost(const Grunt* foe);
    bool giveToyTo(const Grunt* foe);
    bool goTo(Cell cell);
    /// Goes on with the previous order, if it was of this kind.
    bool carryOn(Order::Kind kind);
    bool follow(const Grunt* foe);
    /// To a random tile at just that distance.
    bool retreatFrom(Cell danger, int distance);
    /// A random tile up to `reach` left of and above him, and one less to the right and below.
    Cell randomTileNear(int reach);
    /// Uses his tool on the nearest such tile round him.
    bool workOn(const std::function<bool(Cell)>& wanted);
    /// When he has been idle for long, to some tile of his wander area.
    bool stroll();

private:
    bool order(Order order);
    Cell randomTileIn(Area area);
    /// The few that are nearest to him, the nearest first.
    std::vector<Cell> nearestOf(std::vector<Cell> cells) const;
};

/// The three kinds of guard do not.
bool wanders(Conduct behaviour);
/// How far an enemy senses: the tiles less than this away, as the crow flies.
int senseRadius(int sense, int tool);
/// A defender senses a square instead.
Area defendedArea(const Mind& mind, int tool);

} // namespace maze::gruntz
