#pragma once

#include "editor/tools/ink.h"
#include "libmaze/gruntz/terrain/brushes.h"

namespace editor::gruntz {

/// Paints terrain with its edges, by one of libmaze's brushes.
class TerrainInk final : public Ink {
public:
    explicit TerrainInk(maze::gruntz::TerrainBrush brush) : brush_(brush) {}

    Preview apply(const Stroke& stroke, const Selection& mask, const Workbench& bench) const override;

private:
    maze::gruntz::TerrainBrush brush_;
};

} // namespace editor::gruntz
