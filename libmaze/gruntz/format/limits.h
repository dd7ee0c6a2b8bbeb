#pragma once

#include "libmaze/core/result.h"

#include <array>

namespace maze::gruntz {

/// Counts the parts of a map while it is read. Each takes far more memory than its few bytes in the file.
class Allowance {
public:
    /// In the order of `most`.
    enum class Part : std::uint8_t { Plane, ImageSet, Object, TileDescription };
    static constexpr std::array<std::size_t, 4> most{256, 65'536, 100'000, 65'536};

    /// Fails once the map has more of these than we handle.
    Result<void> take(Part part, std::size_t count) {
        const auto index = static_cast<std::size_t>(part);
        if (count <= left_[index]) {
            left_[index] -= count;
            return {};
        }
        const std::array messages{
            Text::tr("the map has more than %1 planes"), Text::tr("the map has more than %1 image sets"),
            Text::tr("the map has more than %1 objects"), Text::tr("the map describes more than %1 tiles")};
        return fail(messages[index].arg(most[index]));
    }

private:
    std::array<std::size_t, 4> left_ = most;
};

} // namespace maze::gruntz
