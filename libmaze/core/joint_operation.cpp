#include "libmaze/core/joint_operation.h"

#include <array>

namespace maze {

Result<Change> JointOperation::operator()(Level& level) const {
    return makeAll(level, std::array{this}).and_then([](JointChange made) -> Result<Change> {
        if (!made.refusals.empty()) {
            return fail(made.refusals.begin()->second);
        }
        return std::move(made.change);
    });
}

} // namespace maze
