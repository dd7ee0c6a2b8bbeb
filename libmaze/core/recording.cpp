#include "libmaze/core/recording.h"

#include "libmaze/core/json.h"
#include "libmaze/core/run_limit.h"

namespace maze {

Result<Recording> Recording::start(const Level& level, const PlayOptions& options, std::size_t budget) {
    return level.play(options).map([&](std::unique_ptr<Simulation> simulation) {
        return Recording(std::move(simulation), {std::string(level.game().id()), options, 0, {}, {}}, budget);
    });
}

Result<Recording> Recording::of(const Level& level, const Replay& replay) {
    return checkGame(replay, level)
        .and_then([&] { return start(level, replay.options); })
        .and_then([&](Recording recording) -> Result<Recording> {
            const Tick longest = longestRun(recording.now());
            for (std::size_t next = 0;
                 recording.length() < replay.ticks && recording.outcome() == Outcome::Undecided;
                 recording.step()) {
                if (recording.length() == longest) {
                    return fail(Text::tr("the replay is longer than %1 ticks").arg(longest));
                }
                for (; next < replay.inputs.size() && replay.inputs[next].tick == recording.length();
                     ++next) {
                    if (const auto applied = recording.input(*replay.inputs[next].members); !applied) {
                        return fail(Text::tr("entry %1 of \"%2\": %3")
                                        .arg(next + 1)
                                        .arg("inputs")
                                        .arg(applied.error().cause));
                    }
                }
            }
            return recording;
        });
}

Recording::Recording(std::unique_ptr<Simulation> simulation, Replay replay, std::size_t budget)
    : now_(std::move(simulation)), replay_(std::move(replay)),
      interval_(std::max(16, now_->ticksPerSecond())), budget_(budget) {
    look();
    keepCopy();
}

void Recording::look() {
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
    for (; nextInput_ < replay_.inputs.size() && replay_.inputs[nextInput_].tick == now_->tick();
         ++nextInput_) {
        // It was well-formed when it was recorded.
        static_cast<void>(now_->input(*replay_.inputs[nextInput_].members));
    }
    now_->step();
    if (now_->tick() > length()) {
        replay_.ticks = now_->tick();
        look();
        keepCopy();
    }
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
    for (; copies_.back()->tick() > length(); copies_.pop_back()) {
        weight_ -= std::min(weight_, copies_.back()->weight());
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
