#include "libmaze/gruntz/play/run_log.h"

#include "libmaze/gruntz/play/figures.h"

#include <utility>

namespace maze::gruntz {

const Event& EventList::operator[](std::size_t index) const {
    const std::size_t page = index / pageSize;
    const std::vector<Event>& events = page < pages_.size() ? *pages_[page] : newest_;
    return events[index % pageSize];
}

void EventList::append(Event event) {
    newest_.push_back(std::move(event));
    if (newest_.size() == pageSize) {
        pages_.push_back(std::make_shared<const std::vector<Event>>(std::exchange(newest_, {})));
    }
}

std::size_t EventList::weight() const {
    return std::span(pages_).size_bytes() + std::span(newest_).size_bytes();
}

std::size_t RunLog::weight() const {
    return events_.weight() + effects().size_bytes() + notices().size_bytes() +
           std::span(pickUps_).size_bytes();
}

void RunLog::forgetPlainEvents() {
    const EventList all = std::exchange(events_, {});
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (all[index].kind != Event::Kind::Plain) {
            events_.append(all[index]);
        }
    }
}

void RunLog::onEvent(Event event) {
    events_.append(std::move(event));
}

void RunLog::onEffect(Effect effect) {
    effects_.push_back(effect);
}

void RunLog::onFault(Notice notice) {
    const auto isSame = [&](const Notice& old) { return old.code == notice.code && old.cell == notice.cell; };
    if (std::ranges::none_of(notices_, isSame)) {
        events_.append({Event::Kind::Fault, notice.tick, notice.cell, notice.message});
        notices_.push_back(std::move(notice));
    }
}

void RunLog::onPickUp(std::size_t grunt) {
    pickUps_.resize(std::max(pickUps_.size(), grunt + 1));
    ++pickUps_[grunt];
}

void RunLog::onVerdict(Text verdict) {
    verdict_ = std::move(verdict);
}

void RunLog::onTick() {
    if (effects_.empty()) {
        return;
    }
    for (Effect& effect : effects_) {
        effect.left -= figures::tick;
    }
    std::erase_if(effects_, [](const Effect& effect) { return effect.left <= 0; });
}

} // namespace maze::gruntz
