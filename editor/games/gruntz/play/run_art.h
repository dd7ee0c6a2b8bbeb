#pragma once

#include "editor/games/gruntz/map_art.h"
#include "libmaze/gruntz/play/simulation.h"

namespace editor::gruntz {

/// Where a grunt's middle is, in tiles.
QPointF placeOf(const maze::gruntz::Grunt& grunt);

/// An item as it looks when it lies about or is carried.
std::string pictureOf(const maze::gruntz::Gift& gift);

/// A map as it looks while it is played.
class RunArt {
public:
    /// `level` must stay as it is.
    RunArt(std::shared_ptr<GameArt> art, const Level& level);

    QIcon icon(const std::string& picture) const;

    /// As `team` sees it. `cells` must be on the map.
    QImage render(const maze::gruntz::Run& run, int team, maze::Area cells, int tilePixels, Quality quality);

private:
    std::shared_ptr<GameArt> art_;
    const Level& level_;
    MapArt map_;
    /// The main plane is brought up to date where it is drawn.
    std::vector<maze::Plane> planes_;
    /// For each object: whether it stays as it is all through a run.
    std::vector<bool> fixtures_;
};

} // namespace editor::gruntz
