#pragma once

#include "libmaze/core/race.h"
#include "libmaze/gruntz/play/observer.h"
#include "libmaze/gruntz/solver/crossings.h"
#include "libmaze/gruntz/solver/deeds.h"

namespace maze::gruntz::solver {

/// Notes whether a run has met something at which the real game would stop.
class FaultWatch final : public Observer {
public:
    void onEvent(Event /*event*/) override {}
    void onEffect(Effect /*effect*/) override {}
    void onFault(Notice notice) override { fault = std::move(notice); }
    void onPickUp(std::size_t /*grunt*/) override {}
    void onVerdict(Text /*verdict*/) override {}
    void onTick() override {}

    std::optional<Notice> fault;
};

/// Carries out deeds in the real simulation.
class Pilot {
public:
    Pilot(const Goal& goal, StopTest mustStop) : goal_(goal), mustStop_(std::move(mustStop)) {}

    /// None if it cannot be done, loses the map or would stop the real game. It ends early at the goal.
    std::optional<Leg> carryOut(const State& from, const Deed& deed);
    /// In all.
    Effort effort() const { return (work_ + crossings_.work()) / 32; }
    /// The last thing that would have stopped the real game.
    const std::optional<Notice>& fault() const { return lastFault_; }

private:
    const State& state() const { return leg_.state; }
    const Grunt& grunt(std::size_t index) const { return leg_.state.grunts[index]; }
    bool canGoOn() const;
    bool send(const Command& command);
    /// False if the run or the time ends first.
    bool runUntil(int mostTicks, const std::function<bool()>& isDone);
    bool wait(int ticks);
    bool isUnderWay(std::size_t index) const;

    bool takeStep(std::size_t index, const Walks::Step& step);
    /// To the nearest tile that is `wanted`, unless `isEnough` comes true on the way.
    bool walk(std::size_t index, const Walks::Wanted& wanted, const std::function<bool()>& isEnough = {},
              Walks::Bridges bridges = Walks::Bridges::Any);
    bool follow(std::size_t index, std::span<const Walks::Step> steps, const std::function<bool()>& isEnough);
    bool closeIn(std::size_t index, std::size_t foe, int range);
    bool order(std::size_t index, Order::Kind kind, Cell target);
    bool tour(std::size_t index);
    bool work(const Deed& deed);
    bool fight(const Deed& deed, std::size_t foe);
    bool lure(std::size_t index, std::size_t foe);
    bool perform(const Deed& deed);
    void sitOutBombs();

    Goal goal_;
    StopTest mustStop_;
    Leg leg_;
    Walks walks_;
    Crossings crossings_;
    FaultWatch watch_;
    std::optional<Notice> lastFault_;
    Effort work_ = 0;
};

} // namespace maze::gruntz::solver
