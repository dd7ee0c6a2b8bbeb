#pragma once

#include "libmaze/core/geometry.h"

#include <QString>

#include <functional>

namespace editor {

/// A wish for the designer to click cells of the level.
struct CellRequest {
    QString prompt;
    /// Returns whether more are wanted.
    std::function<bool(maze::Cell)> use;
    /// Called when it is over, also if the designer has backed out.
    std::function<void()> done = {};

    static CellRequest forOne(const QString& prompt, std::function<void(maze::Cell)> use) {
        return {prompt, [use = std::move(use)](maze::Cell cell) {
                    use(cell);
                    return false;
                }};
    }
};

} // namespace editor
