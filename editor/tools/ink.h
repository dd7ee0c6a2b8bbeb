#pragma once

#include "editor/tools/gesture.h"
#include "editor/tools/shapes.h"

namespace editor {

struct Workbench;

/// What a painting tool paints with. Any ink goes with any shape.
class Ink {
public:
    virtual ~Ink() = default;

    /// The edits that a stroke and its mirror images make on the bench's plane, and what to show with them.
    /// Unless `mask` is empty, the stroke keeps within it.
    virtual Preview apply(const Stroke& stroke, const Selection& mask, const Workbench& bench) const = 0;
};

/// The first one's place and reason, and how many there are.
QString describeRefusals(std::span<const maze::RefusedCell> refusals);

} // namespace editor
