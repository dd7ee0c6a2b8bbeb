#pragma once

#include "libmaze/core/replay.h"

#include <stop_token>

namespace maze {

/// A run with its past. It keeps the inputs and a copy of the simulation every so often, so that any tick can
/// be had again by running on from the copy before it.
class Recording {
public:
    struct Mark {
        enum class Kind : std::uint8_t { PickUp, Death };
        Kind kind = Kind::PickUp;
        Tick tick = 0;
        Cell cell;
    };

    /// What the copies may weigh. Beyond it, every second one is dropped.
    static constexpr std::size_t usualBudget = std::size_t{40} << 20U;

    static Result<Recording> start(const Level& level, const PlayOptions& options,
                                   std::size_t budget = usualBudget);
    /// At its end, or where the run is decided if that is sooner. After a stop, as far as it has got.
    static Result<Recording> of(const Level& level, const Replay& replay, const std::stop_token& stop = {});

    /// The reference lasts until the next `seek`.
    const Simulation& now() const { return *now_; }
    const PlayOptions& options() const { return replay_.options; }
    Tick length() const { return replay_.ticks; }
    /// At the end.
    Outcome outcome() const { return outcome_; }
    /// Whether `step` will follow what was recorded.
    bool isInPast() const { return now_->tick() < length(); }

    void seek(Tick tick);
    void step();
    /// In the past, it first forgets what came after, unless the input is malformed.
    Result<void> input(const Json& input);
    void forgetFuture();

    /// These two are in order of tick.
    std::span<const Mark> marks() const { return marks_; }
    std::span<const Footstep> trail() const { return replay_.trail; }
    /// Of the copies, in bytes.
    std::size_t weight() const { return weight_; }
    Replay replay() const;

private:
    Recording(std::unique_ptr<Simulation> simulation, Replay replay, std::size_t budget);
    /// Records the tick that `now_` has just run.
    void extend();
    void recordSightings();
    void keepCopy();

    std::unique_ptr<Simulation> now_;
    Replay replay_;
    /// The first input that `now_` has not had.
    std::size_t nextInput_ = 0;
    Outcome outcome_ = Outcome::Undecided;
    /// One for every `interval_` ticks, from before that tick's inputs.
    std::vector<std::unique_ptr<Simulation>> copies_;
    Tick interval_;
    std::size_t budget_;
    std::size_t weight_ = 0;
    /// As they were at the end.
    std::vector<Sighting> sightings_;
    std::vector<Mark> marks_;
};

} // namespace maze
