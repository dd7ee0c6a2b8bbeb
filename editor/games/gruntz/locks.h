#pragma once

#include "editor/document/layers.h"
#include "libmaze/core/change.h"

namespace editor::gruntz {

/// Makes the operation on a map, unless it changes a layer that is locked. The refusal names the layer.
maze::Result<maze::Change> applyUnlessLocked(const Layers& layers, maze::Level& level,
                                             const maze::Operation& operation);

} // namespace editor::gruntz
