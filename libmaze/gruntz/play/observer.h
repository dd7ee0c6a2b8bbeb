#pragma once

#include "libmaze/core/simulation.h"

namespace maze::gruntz {

/// A line of the log.
struct Event {
    enum class Kind : std::uint8_t { Plain, Refusal, Loss, Fault };
    Kind kind = Kind::Plain;
    Tick tick = 0;
    /// None if it concerns no place.
    std::optional<Cell> cell;
    Text text;
};

/// Something that is only to be seen, for a moment.
struct Effect {
    enum class Kind : std::uint8_t { Blast, Hit, Spell, Splat };
    static constexpr int shownFor = 500;

    Kind kind = Kind::Blast;
    Cell cell;
    int spell = 0;
    int left = shownFor;
};

/// Is told what happens in a run. The rules never ask it anything, so a search can go without one.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void onEvent(Event event) = 0;
    virtual void onEffect(Effect effect) = 0;
    /// Something at which the real game would stop, each time that it is met.
    virtual void onFault(Notice notice) = 0;
    virtual void onPickUp(std::size_t grunt) = 0;
    /// Why the run has just been won or lost.
    virtual void onVerdict(Text verdict) = 0;
    /// Once in each tick until the run is decided.
    virtual void onTick() = 0;
};

} // namespace maze::gruntz
