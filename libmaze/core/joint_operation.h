#pragma once

#include "libmaze/core/change.h"

#include <any>
#include <map>

namespace maze {

struct JointChange {
    Change change;
    /// Why an operation was left out, by its place among them.
    std::map<std::size_t, Error> refusals = {};
};

/// An `Operation` that can be made together with others of its kind, for about the cost of one. `mend` does
/// so with the fixes that are such.
struct JointOperation {
    using Group = std::span<const JointOperation* const>;
    using Maker = Result<JointChange> (*)(Level&, Group);

    Maker makeAll = nullptr;
    /// What `makeAll` needs to know of this one.
    std::any part;
    /// Names for what it depends on. Two with a common claim are never made together, since the first may
    /// leave the second needless or wrong.
    std::vector<std::string> claims = {};

    template <class Part>
    const Part& partAs() const {
        return std::any_cast<const Part&>(part);
    }

    /// Makes it alone.
    Result<Change> operator()(Level& level) const;
};

} // namespace maze
