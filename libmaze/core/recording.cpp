#include "libmaze/core/recording.h"

#include "libmaze/core/json.h"
#include "libmaze/core/replay_driver.h"
#include "libmaze/core/run_limit.h"

#include <stdexcept>

namespace maze {

Result<Recording> Recording::start(const Level& level, const PlayOptions& options, std::size_t budget) {
    return level.play(options).map([&](std::unique_ptr<Simulation> simulation) {
        return Recording(
            std::move(simulation),
            {.game = std::string(level.game().id()), .options = options, .inputs = {}, .checkpoints = {}},
            budget);
    });
}

Result<Recording> Recording::of(const Level& level, const Replay& replay, const std::stop_token& stop) {
    auto recording = checkGame(replay, level).and_then([&] { return start(level, replay.options); });
    if (!recording) {
        return recording;
    }
    ReplayDriver driver(*recording->now_, replay.inputs);
    const auto ending = driver.runToOutcome(replay.ticks, stop, [&] { recording->extend(); });
    if (!ending) {
        return fail(driver.located(ending.error()));
    }
    if (*ending == ReplayDriver::Ending::TooLong) {
        return fail(Text::tr("the replay is longer than %1 ticks").arg(longestRun(recording->now())));
    }
    const auto applied = std::span(replay.inputs).first(driver.nextInput());
    recording->replay_.inputs.assign(applied.begin(), applied.end());
    recording->nextInput_ = applied.size();
    return recording;
}

Recording::Recording(std::unique_ptr<Simulation> simulation, Replay replay, std::size_t budget)
    : now_(std::move(simulation)), replay_(std::move(replay)),
      interval_(std::max(16, now_->ticksPerSecond())), budget_(budget) {
    recordSightings();
    keepCopy();
}

void Recording::recordSightings() {
    const std::vector<Sighting> before = std::exchange(sightings_, now_->sightings());
    for (const Sighting& seen : sightings_) {
        const auto last = std::ranges::find(before, seen.actor, &Sighting::actor);
        if (last == before.end() || last->cell != seen.cell) {
            replay_.trail.push_back({length(), seen.actor, seen.cell});
        }
        if (last != before.end() && (seen.deaths > last->deaths || seen.pickUps > last->pickUps)) {
            marks_.push_back(
                {seen.deaths > last->deaths ? Mark::Kind::Death : Mark::Kind::PickUp, length(), seen.cell});
        }
    }
    outcome_ = now_->outcome();
}

void Recording::keepCopy() {
    if (length() != interval_ * std::ssize(copies_)) {
        return;
    }
    copies_.push_back(now_->clone());
    weight_ += now_->weight();
    while (weight_ > budget_ && copies_.size() > 1) {
        weight_ = 0;
        for (std::size_t index = 0; index < copies_.size(); index += 2) {
            weight_ += copies_[index]->weight();
            std::swap(copies_[index / 2], copies_[index]);
        }
        copies_.resize((copies_.size() + 1) / 2);
        interval_ *= 2;
    }
}

void Recording::seek(Tick tick) {
    tick = std::clamp<Tick>(tick, 0, length());
    const auto& copy = copies_[std::min(static_cast<std::size_t>(tick / interval_), copies_.size() - 1)];
    if (tick < now_->tick() || copy->tick() > now_->tick()) {
        now_ = copy->clone();
        nextInput_ = static_cast<std::size_t>(
            std::ranges::lower_bound(replay_.inputs, now_->tick(), {}, &ReplayEntry::tick) -
            replay_.inputs.begin());
    }
    while (now_->tick() < tick) {
        step();
    }
}

void Recording::step() {
    ReplayDriver driver(*now_, replay_.inputs, nextInput_);
    if (!driver.step()) {
        throw std::logic_error("a malformed input was recorded");
    }
    nextInput_ = driver.nextInput();
    if (now_->tick() > length()) {
        extend();
    }
}

void Recording::extend() {
    replay_.ticks = now_->tick();
    recordSightings();
    keepCopy();
}

void Recording::forgetFuture() {
    replay_.inputs.erase(replay_.inputs.begin() + static_cast<std::ptrdiff_t>(nextInput_),
                         replay_.inputs.end());
    if (!isInPast()) {
        return;
    }
    replay_.ticks = now_->tick();
    std::erase_if(replay_.trail, [this](const Footstep& step) { return step.tick > length(); });
    std::erase_if(marks_, [this](const Mark& mark) { return mark.tick > length(); });
    while (copies_.back()->tick() > length()) {
        weight_ -= std::min(weight_, copies_.back()->weight());
        copies_.pop_back();
    }
    sightings_ = now_->sightings();
    outcome_ = now_->outcome();
}

Result<void> Recording::input(const Json& input) {
    if (isInPast()) {
        if (auto tried = now_->clone()->input(input); !tried) {
            return tried;
        }
    }
    forgetFuture();
    return now_->input(input).map([&] {
        replay_.inputs.emplace_back(length(), input);
        ++nextInput_;
    });
}

Replay Recording::replay() const {
    Replay whole = replay_;
    // An undecided run's status has more words in some games.
    if (outcome_ != Outcome::Undecided) {
        whole.checkpoints = {{length(), {{"status", outcome_ == Outcome::Won ? "won" : "lost"}}}};
    }
    return whole;
}

} // namespace maze
