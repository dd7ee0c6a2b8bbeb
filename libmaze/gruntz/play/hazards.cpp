#include "libmaze/gruntz/play/rules.h"

#include <cmath>

namespace maze::gruntz {
namespace {

/// Whether two centres are at most so many pixels apart on both axes.
bool isWithin(Point a, Point b, int pixels) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) * tileSide <= pixels * pointsPerTile;
}

/// What is taken off the picture of a cloud or a dropper, a grunt's own box adds again.
constexpr int cloudReach = figures::cloudPicture / 2;

/// The hazards that pick on the player's grunts.
bool isPrey(const State& state, const Grunt& grunt) {
    return grunt.isAlive() && state.isPlayers(grunt) && !isInvulnerable(state, grunt);
}

/// By a ball or a burst, against which the powerup is no help.
bool isExposed(const State& state, const Grunt& grunt) {
    return grunt.isAlive() && !isUntouchable(state, grunt);
}

/// In easy mode only balls touch anyone.
std::vector<Grunt*> gruntsTouching(State& state, const Hazard& hazard, Point point,
                                   int pixels = figures::touch) {
    if (state.stage->easy && hazard.kind != Hazard::Kind::Ball) {
        return {};
    }
    // A grunt in mid-step holds a tile that is up to two from where he is.
    std::vector<Grunt*> nearby = gruntsWithin(state, cellOf(point), (pixels / tileSide) + 2);
    std::erase_if(nearby, [&](const Grunt* grunt) { return !isWithin(grunt->place(), point, pixels); });
    return nearby;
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
    for (Grunt* const grunt : gruntsTouching(state, ball, ball.path.place())) {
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
    for (Grunt* const grunt : gruntsTouching(state, hazard, hazard.path.place())) {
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
    for (const Grunt* const grunt : gruntsTouching(state, dropper, dropper.path.place(), cloudReach)) {
        if (state.isPlayers(*grunt) && dropper.lastVictim != state.indexOf(*grunt)) {
            dropper.lastVictim = state.indexOf(*grunt);
            dropper.restLeft = figures::dropperRest;
            state.loads.push_back({grunt->at, figures::loadFall});
            logEvent(state, grunt->at, withPlace(Text::tr("Something is falling on %1, %2"), grunt->at));
            return;
        }
    }
}

/// A beam is harmless until its victim has gone.
void shine(State& state, Hazard& light, Point beam, int& restLeft) {
    for (Grunt* const grunt : gruntsTouching(state, light, beam)) {
        if (restLeft == 0 && isPrey(state, *grunt)) {
            restLeft = figures::spotlightRest;
            kill(state, *grunt,
                 light.kind == Hazard::Kind::Spotlight ? Text::tr("a spotlight caught him")
                                                       : Text::tr("a UFO's beam caught him"));
        }
    }
}

void circle(State& state, Hazard& spotlight) {
    if (spotlight.restLeft > 0) {
        // It stands still while it rests.
        spotlight.clock -= figures::tick;
    } else {
        shine(state, spotlight, spotlight.beams().front(), spotlight.restLeft);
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
    for (Grunt* const grunt : gruntsTouching(state, slime, slime.path.place())) {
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
        const std::vector<Point> beams = hazard.beams();
        shine(state, hazard, beams.front(), hazard.restLeft);
        shine(state, hazard, beams.back(), hazard.secondRestLeft);
        return;
    }
    const bool rains = hazard.kind == Hazard::Kind::Cloud;
    const int reach = rains ? cloudReach : figures::touch;
    for (Grunt* const grunt : gruntsTouching(state, hazard, hazard.path.place(), reach)) {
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
    hazard.secondRestLeft = std::max(0, hazard.secondRestLeft - figures::tick);
    switch (hazard.kind) {
    case Hazard::Kind::Ball: return roll(state, hazard);
    case Hazard::Kind::Static: burst(state, hazard); break;
    case Hazard::Kind::Dropper: dropLoads(state, hazard); break;
    case Hazard::Kind::Spotlight: circle(state, hazard); break;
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
           (clock - delay) % (figures::burst + figures::afterBurst + pause) < figures::burst;
}

std::vector<Point> Hazard::beams() const {
    if (kind != Kind::Spotlight && kind != Kind::Ufo) {
        return {};
    }
    const std::int64_t angle = (clock + delay) * 1800 / halfTurn;
    const Point arm{radius * sine(angle + 900), (isClockwise ? radius : -radius) * sine(angle)};
    const Point centre = path.place();
    // The first starts in the west.
    std::vector<Point> all{{centre.x - arm.x, centre.y - arm.y}};
    if (kind == Kind::Ufo) {
        all.push_back({centre.x + arm.x, centre.y + arm.y});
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
