#include "libmaze/gruntz/play/rules.h"

#include <cmath>

namespace maze::gruntz {
namespace {

bool touches(Point a, Point b) {
    return std::abs(a.x - b.x) < pointsPerTile / 2 && std::abs(a.y - b.y) < pointsPerTile / 2;
}

/// The hazards that pick on the player's grunts.
bool isPrey(const State& state, const Grunt& grunt) {
    return grunt.isAlive() && state.isPlayers(grunt) && !isInvulnerable(state, grunt);
}

/// By a ball or a burst, against which the powerup is no help.
bool isExposed(const State& state, const Grunt& grunt) {
    return grunt.isAlive() && grunt.protectedFor == 0 &&
           !(state.stage->gruntsAreSafe && state.isPlayers(grunt));
}

std::vector<Grunt*> gruntsTouching(State& state, Point point) {
    std::vector<Grunt*> near = gruntsWithin(state, cellOf(point), 2);
    std::erase_if(near, [&](const Grunt* grunt) { return !touches(grunt->place(), point); });
    return near;
}

/// True when it has reached the end of its path.
bool travel(Hazard& hazard) {
    hazard.path.timeLeft = std::max(0, hazard.path.timeLeft - figures::tick);
    return hazard.path.timeLeft == 0;
}

void setOut(Hazard& hazard, Cell from) {
    hazard.path = {from, from + hazard.heading, hazard.pace, hazard.pace};
}

/// False once it has ended.
bool roll(State& state, Hazard& ball) {
    if (travel(ball)) {
        const Cell cell = ball.path.to;
        const Attribute ground = state.attributeAt(cell);
        if (!holdsThings(ground)) {
            return false;
        }
        rollOver(state, cell);
        startCrumbling(state, cell);
        if (isArrow(ground)) {
            ball.heading = headingOf(ground, ball.heading);
        }
        setOut(ball, cell);
    }
    for (Grunt* const grunt : gruntsTouching(state, ball.path.place())) {
        if (isExposed(state, *grunt)) {
            squash(state, *grunt, Text::tr("a ball rolled over him"));
        }
    }
    return ball.lifetime == 0 || ball.clock < ball.lifetime;
}

void burst(State& state, const Hazard& hazard) {
    if (!hazard.isBursting()) {
        return;
    }
    for (Grunt* const grunt : gruntsTouching(state, hazard.path.place())) {
        if (isExposed(state, *grunt)) {
            kill(state, *grunt, Text::tr("he was caught in a hazard's burst"));
        }
    }
}

void dropLoads(State& state, Hazard& dropper) {
    if (travel(dropper)) {
        const Cell cell = Topology{state.tiles.size()}.wrapped(dropper.path.to);
        const bool startsOver = cell != dropper.path.to;
        if (startsOver) {
            dropper.lastVictim.reset();
        }
        setOut(dropper, cell);
    }
    if (dropper.restLeft > 0) {
        return;
    }
    for (const Grunt* const grunt : gruntsWithin(state, cellOf(dropper.path.place()), 1)) {
        if (state.isPlayers(*grunt) && dropper.lastVictim != state.indexOf(*grunt)) {
            dropper.lastVictim = state.indexOf(*grunt);
            dropper.restLeft = figures::dropperRest;
            state.loads.push_back({grunt->at, figures::loadFall});
            logEvent(state, grunt->at, withPlace(Text::tr("Something is falling on %1, %2"), grunt->at));
            return;
        }
    }
}

void shine(State& state, Hazard& light) {
    if (light.restLeft > 0) {
        // It stands still while it rests.
        light.clock -= figures::tick;
        return;
    }
    for (const Point beam : light.beams()) {
        for (Grunt* const grunt : gruntsTouching(state, beam)) {
            if (isPrey(state, *grunt)) {
                light.restLeft = light.kind == Hazard::Kind::Spotlight ? figures::spotlightRest : 0;
                kill(state, *grunt,
                     light.kind == Hazard::Kind::Spotlight ? Text::tr("a spotlight caught him")
                                                           : Text::tr("a UFO's beam caught him"));
            }
        }
    }
}

void creep(State& state, Hazard& slime) {
    if (travel(slime)) {
        const auto isOpen = [&](Cell cell) {
            return slime.bounds.contains(cell) && holdsThings(state.attributeAt(cell));
        };
        for (int turns = 0; turns < 4 && !isOpen(slime.path.to + slime.heading); ++turns) {
            slime.heading = slime.isClockwise ? Cell{-slime.heading.y, slime.heading.x}
                                              : Cell{slime.heading.y, -slime.heading.x};
        }
        if (isOpen(slime.path.to + slime.heading)) {
            setOut(slime, slime.path.to);
        }
    }
    for (Grunt* const grunt : gruntsTouching(state, slime.path.place())) {
        if (!isInvulnerable(state, *grunt)) {
            squash(state, *grunt, Text::tr("slime melted him"));
        }
    }
}

void followWaypoints(Hazard& hazard) {
    if (!travel(hazard) || !runsOut(hazard.waitLeft)) {
        return;
    }
    hazard.waitLeft = hazard.pause;
    std::ranges::rotate(hazard.waypoints, hazard.waypoints.begin() + 1);
    const Cell way = hazard.waypoints.front() - hazard.path.to;
    constexpr double longest = 1e9;
    const auto time = static_cast<int>(std::min(
        longest, std::sqrt((static_cast<double>(way.x) * way.x) + (static_cast<double>(way.y) * way.y)) *
                     hazard.pace));
    hazard.path = {hazard.path.to, hazard.waypoints.front(), time, time};
}

void hover(State& state, Hazard& hazard) {
    followWaypoints(hazard);
    if (hazard.kind == Hazard::Kind::Ufo) {
        shine(state, hazard);
        return;
    }
    const bool rains = hazard.kind == Hazard::Kind::Cloud;
    const Point place = hazard.path.place();
    const std::vector<Grunt*> inReach =
        rains ? gruntsWithin(state, cellOf(place), 1) : gruntsTouching(state, place);
    for (Grunt* const grunt : inReach) {
        if (isPrey(state, *grunt)) {
            kill(state, *grunt,
                 rains ? Text::tr("lightning from a rain cloud struck him")
                       : Text::tr("a hazard touched him"));
        }
    }
}

bool runHazard(State& state, Hazard& hazard) {
    hazard.clock += figures::tick;
    hazard.restLeft = std::max(0, hazard.restLeft - figures::tick);
    switch (hazard.kind) {
    case Hazard::Kind::Ball: return roll(state, hazard);
    case Hazard::Kind::Static: burst(state, hazard); break;
    case Hazard::Kind::Dropper: dropLoads(state, hazard); break;
    case Hazard::Kind::Spotlight: shine(state, hazard); break;
    case Hazard::Kind::Slime: creep(state, hazard); break;
    case Hazard::Kind::Cloud:
    case Hazard::Kind::Ufo:
    case Hazard::Kind::OnPath: hover(state, hazard); break;
    }
    return true;
}

} // namespace

bool Hazard::isBursting() const {
    return kind == Kind::Static && clock >= delay &&
           (clock - delay) % (figures::burst + pause) < figures::burst;
}

std::vector<Point> Hazard::beams() const {
    if (kind != Kind::Spotlight && kind != Kind::Ufo) {
        return {};
    }
    const std::int64_t angle = (clock + delay) * 1800 / halfTurn;
    const Point arm{radius * sine(angle + 900), (isClockwise ? radius : -radius) * sine(angle)};
    const Point centre = path.place();
    std::vector<Point> all{{centre.x + arm.x, centre.y + arm.y}};
    if (kind == Kind::Ufo) {
        all.push_back({centre.x - arm.x, centre.y - arm.y});
    }
    return all;
}

void runHazards(State& state) {
    std::erase_if(state.hazards, [&](Hazard& hazard) { return !runHazard(state, hazard); });
    std::erase_if(state.loads, [&](Fuse& load) {
        if (!runsOut(load.left)) {
            return false;
        }
        showEffect(state, Effect::Kind::Splat, load.cell);
        for (Grunt* const grunt : gruntsWithin(state, load.cell, 1)) {
            if (!isInvulnerable(state, *grunt)) {
                squash(state, *grunt, Text::tr("something fell on him"));
            }
        }
        return true;
    });
}

} // namespace maze::gruntz
