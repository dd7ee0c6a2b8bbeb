#pragma once

#include "libmaze/gruntz/play/commands.h"
#include "libmaze/gruntz/play/figures.h"
#include "libmaze/gruntz/play/simulation.h"
#include "tests/support/gruntz.h"

namespace testing {

/// A map written as text, with rows divided by `|`.
///
///     .  ground    #  wall    ~  water     _  shore    x  death    o  hole      m  mound    ^  spikes
///     R  rock      r  rock on the other ground         A  fixed pyramid         =  brick pad
///     n v < >  fixed arrows   +  crossing arrow        G  grunt    E  enemy     F  fort     W  warpstone
///     c  coin
Map textMap(std::string_view rows);

/// The same map, under a name that makes it Battlez.
Map asBattlez(Map map);

/// A map being played.
class Play {
public:
    explicit Play(const Map& map, const maze::PlayOptions& options = {});
    /// The first grunt has a tool.
    Play(const Map& map, int tool) : Play(map, {.setup = {{"tool", tool}}}) {}
    Play(std::string_view rows, int tool = 0) : Play(textMap(rows), tool) {}

    maze::gruntz::Run run;

    const maze::gruntz::State& state() const { return run.state(); }
    const maze::gruntz::Grunt& grunt(std::size_t index = 0) const { return state().grunts.at(index); }
    /// As "x,y", or "dead".
    std::string place(std::size_t index = 0) const;
    int tile(int x, int y = 0) const;
    /// How many lines of the log have these words.
    int logged(std::string_view words) const;

    Play& wait(int milliseconds);
    /// Until no grunt has anything left to do.
    Play& waitUntilIdle();
    Play& send(const maze::gruntz::Command& command);
    // These only give the order.
    Play& move(int x, int y = 0, std::size_t index = 0);
    Play& tool(int x, int y = 0, std::size_t index = 0);
    Play& toy(int x, int y = 0, std::size_t index = 0);
    /// These wait until it is carried out.
    Play& go(int x, int y = 0, std::size_t index = 0) { return move(x, y, index).waitUntilIdle(); }
    Play& work(int x, int y = 0, std::size_t index = 0) { return tool(x, y, index).waitUntilIdle(); }
    int time() const { return static_cast<int>(state().tick) * maze::gruntz::figures::tick; }
};

/// Gives random orders for a while, and returns the last snapshot with the length of the log.
std::string playAtRandom(const maze::gruntz::Level& level, std::uint64_t seed, maze::Tick ticks);

} // namespace testing
