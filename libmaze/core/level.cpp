#include "libmaze/core/level.h"

namespace maze {

// Asking for an object changes nothing, and one that is const cannot be used to.
Result<std::unique_ptr<const LevelObject>> Level::readObject(std::size_t index) const {
    return const_cast<Level*>(this)->object(index);
}

Result<std::unique_ptr<const LevelObject>> Level::readRoom(int number) const {
    return const_cast<Level*>(this)->room(number);
}

Result<Change> editObjectValues(Level& level, std::span<const std::size_t> objects, std::string_view key,
                                std::string_view value) {
    Change all;
    // Only these changes shift the objects that are still to come.
    std::vector<std::optional<std::size_t>> indexes(objects.begin(), objects.end());
    for (const std::optional<std::size_t>& index : indexes) {
        if (!index) {
            continue;
        }
        const std::size_t count = level.objectCount();
        auto change =
            level.object(*index).and_then([&](const auto& object) { return object->editValue(key, value); });
        if (!change) {
            all.undo(level);
            return change;
        }
        if (count > 0 && change->objectAfter(count - 1) != count - 1) {
            for (std::optional<std::size_t>& other : indexes) {
                other = other ? change->objectAfter(*other) : other;
            }
        }
        all.append(std::move(*change));
    }
    return all;
}

} // namespace maze
