#include "libmaze/gruntz/play/rules.h"

namespace maze::gruntz {
namespace {

const figures::Toy& figuresOf(int toy) {
    return figures::toys[static_cast<std::size_t>(toy - item::firstToy)];
}

bool isOpen(const State& state, const Grunt& grunt, Cell way) {
    return way != Cell{} && !isBlocked(state.attributeAt(grunt.at + way)) &&
           state.gruntAt(grunt.at + way) == nullptr && !cutsCorner(state, grunt.at, way);
}

} // namespace

void play(State& state, Grunt& grunt, const Gift& toy) {
    grunt.order = {};
    grunt.plaything = toy;
    grunt.legLeft = 0;
    const figures::Toy& times = figuresOf(toy.id);
    grunt.rideLeft = times.leg > 0 ? times.time : 0;
    if (toy.id == item::scroll) {
        beginActivity(grunt, Activity::Playing, times.time);
    } else if (times.leg == 0) {
        beginActivity(grunt, Activity::Playing, times.time + figures::toyBreaking);
    }
    logEvent(state, grunt.at,
             withPlace(toy.id == item::scroll ? Text::tr("%3 reads a scroll at %1, %2")
                                              : Text::tr("%3 has to play at %1, %2: %4"),
                       grunt.at)
                 .arg(nameOf(state, grunt))
                 .arg(nameOfItem(toy.id)));
}

void rideOn(State& state, Grunt& grunt) {
    if (grunt.legLeft == 0 || !isOpen(state, grunt, grunt.heading)) {
        std::vector<Cell> ways;
        std::ranges::copy_if(eightWays, std::back_inserter(ways),
                             [&](Cell way) { return isOpen(state, grunt, way); });
        grunt.heading = ways.empty() ? Cell{} : ways[state.random.below(ways.size())];
        grunt.legLeft = figuresOf(grunt.plaything.id).leg;
    }
    if (grunt.rideLeft == 0 || grunt.heading == Cell{}) {
        grunt.rideLeft = 0;
        beginActivity(grunt, Activity::Playing, figures::toyBreaking);
    } else {
        --grunt.legLeft;
        beginStep(state, grunt, grunt.at + grunt.heading, Activity::Riding);
    }
}

void stopPlaying(Grunt& grunt) {
    grunt.plaything = {};
    grunt.rideLeft = 0;
    grunt.hasReadScroll = false;
    if (grunt.activity == Activity::Playing) {
        grunt.activity = Activity::Resting;
    }
}

void finishPlaying(State& state, Grunt& grunt) {
    if (grunt.plaything.id == item::scroll && !grunt.hasReadScroll) {
        grunt.hasReadScroll = true;
        beginActivity(grunt, Activity::Playing, figures::scrollBreaking);
        cast(state, grunt, grunt.plaything.detail);
    } else {
        stopPlaying(grunt);
    }
}

int playTimeLeft(const Grunt& grunt) {
    if (grunt.plaything.id == item::scroll && !grunt.hasReadScroll) {
        return grunt.timeLeft + figures::scrollBreaking;
    }
    return grunt.activity == Activity::Playing ? grunt.timeLeft : grunt.rideLeft + figures::toyBreaking;
}

} // namespace maze::gruntz
