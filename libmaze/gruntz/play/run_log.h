#pragma once

#include "libmaze/gruntz/play/observer.h"

namespace maze::gruntz {

/// Events, oldest first. Copies share all but the newest few, since a recording keeps many copies.
class EventList {
public:
    std::size_t size() const { return (pages_.size() * pageSize) + newest_.size(); }
    const Event& operator[](std::size_t index) const;
    void append(Event event);
    /// Roughly how many bytes a copy takes.
    std::size_t weight() const;

private:
    static constexpr std::size_t pageSize = 32;

    /// Each is full, and never changes again.
    std::vector<std::shared_ptr<const std::vector<Event>>> pages_;
    std::vector<Event> newest_;
};

/// Keeps what a designer is shown of a run.
class RunLog final : public Observer {
public:
    const EventList& events() const { return events_; }
    /// Those that are still to be seen.
    std::span<const Effect> effects() const { return effects_; }
    /// Each fault is in it once.
    std::span<const Notice> notices() const { return notices_; }
    /// Why the run was won or lost.
    const Text& verdict() const { return verdict_; }
    int pickUpsOf(std::size_t grunt) const { return grunt < pickUps_.size() ? pickUps_[grunt] : 0; }
    /// Roughly how many bytes a copy takes.
    std::size_t weight() const;

    /// Keeps refusals, losses and faults.
    void forgetPlainEvents();

    void onEvent(Event event) override;
    void onEffect(Effect effect) override;
    void onFault(Notice notice) override;
    void onPickUp(std::size_t grunt) override;
    void onVerdict(Text verdict) override;
    void onTick() override;

private:
    EventList events_;
    std::vector<Effect> effects_;
    std::vector<Notice> notices_;
    Text verdict_;
    std::vector<int> pickUps_;
};

} // namespace maze::gruntz
