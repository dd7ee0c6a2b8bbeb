#pragma once

#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {

/// What an enemy can notice and decide. The behaviours are written in its words. Whatever returns a bool says
/// whether he has found that to do.
class Brain {
public:
    Brain(State& run, Grunt& grunt) : state(run), me(grunt) {}

    State& state;
    Grunt& me;

    /// The nearest visible grunt of another team within his senses, of those that `matters` picks.
    Grunt* sense(const std::function<bool(const Grunt&)>& matters = {}) const;

    bool attack(const Grunt* foe);
    /// The same, but he breaks a way through rocks and bricks if there is no other.
    bool attackThroughRocks(const Grunt* foe);
    bool giveToyTo(const Grunt* foe);
    bool goTo(Cell cell);
    bool follow(const Grunt* foe);
    bool keepAwayFrom(Cell danger, int distance);
    /// Uses his tool on the nearest such tile within his senses.
    bool workOn(const std::function<bool(Cell)>& wanted);
    /// Now and then, to some tile of his wander area.
    bool stroll();

private:
    bool order(Order order);
};

/// How far an enemy senses: the tiles less than this away.
int senseRadius(Conduct behaviour, int sense, int tool);

} // namespace maze::gruntz
