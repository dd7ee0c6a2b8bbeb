#include "libmaze/core/change.h"

#include <algorithm>
#include <ranges>

namespace maze {

Change Change::make(Level& level, std::unique_ptr<Step> step) {
    step->toggle(level);
    Change change;
    change.steps_.push_back(std::move(step));
    return change;
}

void Change::append(Change later) {
    for (auto& step : later.steps_) {
        steps_.push_back(std::move(step));
    }
}

void Change::undo(Level& level) {
    for (const auto& step : std::views::reverse(steps_)) {
        step->toggle(level);
    }
}

void Change::redo(Level& level) {
    for (const auto& step : steps_) {
        step->toggle(level);
    }
}

std::optional<std::size_t> Change::objectAfter(std::size_t index) const {
    std::optional<std::size_t> now = index;
    for (const auto& step : steps_) {
        now = now ? step->objectAfter(*now) : now;
    }
    return now;
}

std::optional<std::size_t> indexWithout(std::size_t index, std::span<const std::size_t> removed) {
    const auto next = std::ranges::lower_bound(removed, index);
    return next != removed.end() && *next == index
               ? std::nullopt
               : std::optional(index - static_cast<std::size_t>(next - removed.begin()));
}

Result<Change> applyAll(Level& level, const std::vector<Operation>& operations) {
    Change all;
    for (const Operation& operation : operations) {
        auto change = operation(level);
        if (!change) {
            all.undo(level);
            return change;
        }
        all.append(std::move(*change));
    }
    return all;
}

} // namespace maze
